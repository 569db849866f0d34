package dev.assay.cli.runs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --budget}. */
record NewBudget(Unit unit, BigDecimal amount) {
    enum Unit {
        USD,
        TOKENS,
        /** Whichever the run's budget is in. */
        UNSTATED
    }

    /** The limit to ask for, in place of a run's present budget. */
    Budget replacing(@Nullable Budget present, Usage spent) {
        if (present == null) {
            throw new BadInput("this run has no budget to change; resume it without --budget");
        }
        return limit(present, spent);
    }

    /** The limit of a new run that goes on from one with this budget, or with none. */
    Budget ofNewRun(@Nullable Budget old) {
        return limit(old == null ? new Budget(amount, null) : old, Usage.NONE);
    }

    private Budget limit(Budget present, Usage spent) {
        String number = amount.toPlainString();
        if (unit == Unit.UNSTATED && present.usd() != null && present.tokens() != null) {
            throw new BadInput(
                    "this run has two budgets; give --budget usd=" + number + " or --budget tokens=" + number);
        }
        boolean dollars = unit == Unit.USD || (unit == Unit.UNSTATED && present.usd() != null);
        BigDecimal used = dollars ? spent.usd() : BigDecimal.valueOf(spent.tokens());
        if (amount.compareTo(used) <= 0) {
            throw new BadInput("--budget is the new total, so it must be more than the "
                    + used.stripTrailingZeros().toPlainString() + (dollars ? " dollars" : " tokens") + " spent, not "
                    + number);
        }
        if (!dollars && amount.stripTrailingZeros().scale() > 0) {
            throw new BadInput("a budget in tokens is a whole number, not " + number);
        }
        return dollars ? new Budget(amount, null) : new Budget(null, amount.longValueExact());
    }

    static final class Reader implements ITypeConverter<NewBudget> {
        private static final Pattern FORM =
                Pattern.compile("(\\$|usd=|tokens=|)(\\d{1,15}(?:\\.\\d{1,9})?|\\.\\d{1,9})");

        @Override
        public NewBudget convert(String text) {
            Matcher parts = FORM.matcher(text);
            // A shell that takes $3 for a variable leaves 0 of $30, and .50 of $3.50.
            if (!parts.matches() || new BigDecimal(parts.group(2)).signum() == 0) {
                throw new TypeConversionException(
                        "'" + text + "' is not a budget such as 30, usd=30, tokens=5000000 or, in quotes, '$30'");
            }
            Unit unit = switch (parts.group(1)) {
                case "" -> Unit.UNSTATED;
                case "tokens=" -> Unit.TOKENS;
                default -> Unit.USD;
            };
            return new NewBudget(unit, new BigDecimal(parts.group(2)));
        }
    }
}
