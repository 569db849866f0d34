package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.util.List;
import java.util.Optional;

/** A line of a financial statement, in the order in which they are printed. */
enum Line {
    REVENUE,
    COST_OF_SALES,
    OPERATING_EXPENSES,
    INTEREST,
    TAX,
    NET_PROFIT,
    CASH,
    RECEIVABLES,
    INVENTORY,
    CURRENT_ASSETS,
    FIXED_ASSETS,
    TOTAL_ASSETS,
    CURRENT_LIABILITIES,
    LONG_TERM_DEBT,
    TOTAL_LIABILITIES,
    EQUITY,
    OPERATING_CASH_FLOW,
    CAPEX,
    DIVIDENDS,
    SHARES;

    /** No identity holds these, so one that is missing can't be derived. */
    static final List<Line> FREE = List.of(OPERATING_CASH_FLOW, CAPEX, SHARES);

    /** How a total follows from other lines. Statements hold only the others, so they always balance. */
    Optional<Term> identity() {
        return Optional.ofNullable(
                switch (this) {
                    case NET_PROFIT ->
                        Term.minus(
                                REVENUE.now(),
                                COST_OF_SALES.now(),
                                OPERATING_EXPENSES.now(),
                                INTEREST.now(),
                                TAX.now());
                    case CURRENT_ASSETS -> Term.plus(CASH.now(), RECEIVABLES.now(), INVENTORY.now());
                    case TOTAL_ASSETS -> Term.plus(CURRENT_ASSETS.now(), FIXED_ASSETS.now());
                    case TOTAL_LIABILITIES -> Term.plus(CURRENT_LIABILITIES.now(), LONG_TERM_DEBT.now());
                    case EQUITY -> Term.minus(TOTAL_ASSETS.now(), TOTAL_LIABILITIES.now());
                    default -> null;
                });
    }

    Term.Cell now() {
        return ago(0);
    }

    Term.Cell ago(int years) {
        return new Term.Cell(this, years);
    }

    Term average() {
        return Term.over(Term.plus(now(), ago(1)), new Term.Whole(2));
    }

    String name(Words words) {
        return words.name("line", this);
    }
}
