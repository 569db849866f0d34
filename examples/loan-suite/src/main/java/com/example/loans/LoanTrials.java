package com.example.loans;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.TrialStage;
import java.math.BigDecimal;
import java.util.List;

/** The prompt, and the rules that a subject has to beat. */
final class LoanTrials implements TrialStage {
    private static final String QUESTION = """
            A client borrows $%s for %s months at a fixed %s%% a year, compounded monthly, and repays it in equal \
            payments at the end of each month. What is the payment? End with a line such as "Payment: 1234.56".""";

    record NoOptions() {}

    @Override
    public void check(Variant variant) {
        variant.read(NoOptions.class);
    }

    @Override
    public List<Message> prompt(Context context, Variant variant) {
        Loan loan = context.one(Loan.BLOCK, Loan.class);
        return List.of(Message.user(QUESTION.formatted(loan.principal(), 12 * loan.years(), loan.percent())));
    }

    @Override
    public List<Baseline> baselines() {
        return List.of(
                ruleOfThumb("baseline/flat-rate", BigDecimal.ONE),
                ruleOfThumb("baseline/half-balance", new BigDecimal("0.5")),
                new Baseline.Oracle(
                        "baseline/oracle", item -> "Payment: " + item.gold().asText()));
    }

    private static Baseline ruleOfThumb(String name, BigDecimal share) {
        return new Baseline.Trivial(
                name,
                (context, variant, seed) ->
                        "Payment: " + context.one(Loan.BLOCK, Loan.class).paymentWithInterestOn(share));
    }
}
