package dev.assay.platform.window;

import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** What one owner's calls may do, and what they have cost. */
record Account(Allowance allowance, Usage spent) {
    /** How many of these calls, in order, fit the budget on top of what is spent and what is reserved. */
    int admits(Cost reserved, List<Cost> calls) {
        Cost total = Cost.of(spent).plus(reserved);
        int admitted = 0;
        for (Cost call : calls) {
            total = total.plus(call);
            if (passesUsd(total) || passesTokens(total)) {
                break;
            }
            admitted++;
        }
        return admitted;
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
