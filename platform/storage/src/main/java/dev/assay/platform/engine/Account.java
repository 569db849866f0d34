package dev.assay.platform.engine;

import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.records.Allowance;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** What one owner's calls may do, and what they have cost. */
public record Account(Allowance allowance, Usage spent) {
    /** Whether the budget leaves this much on top of what is spent. */
    boolean affords(Cost more) {
        Cost total = Cost.of(spent).plus(more);
        return !passesUsd(total) && !passesTokens(total);
    }

    /** Why this call can't be made even with nothing else in flight, if it can't. */
    Optional<String> refusal(Cost call) {
        Cost total = Cost.of(spent).plus(call);
        Budget budget = allowance.budget();
        if (budget != null && budget.usd() != null && passesUsd(total)) {
            return Optional.of(refusal(dollars(budget.usd()), dollars(spent.usd()), dollars(call.usd())));
        }
        if (budget != null && passesTokens(total)) {
            return Optional.of(refusal(budget.tokens() + " tokens", spent.tokens(), call.tokens()));
        }
        return Optional.empty();
    }

    private boolean passesUsd(Cost total) {
        Budget budget = allowance.budget();
        return budget != null && budget.usd() != null && total.usd().compareTo(budget.usd()) > 0;
    }

    private boolean passesTokens(Cost total) {
        Budget budget = allowance.budget();
        return budget != null && budget.tokens() != null && total.tokens() > budget.tokens();
    }

    private static String refusal(String limit, Object spent, Object next) {
        return "the budget of " + limit + " is reached: " + spent + " spent, and the next call may take " + next;
    }

    private static String dollars(BigDecimal usd) {
        return "$" + usd.setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }
}
