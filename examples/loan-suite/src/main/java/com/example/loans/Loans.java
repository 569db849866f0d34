package com.example.loans;

import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;

/** Can a subject work out a loan's monthly payment? Assay finds this class through META-INF/services. */
public final class Loans implements Suite {
    static final String NAME = "loans";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Planner planner() {
        return new LoanItems();
    }

    @Override
    public DialogueStage dialogue() {
        return new LoanItems();
    }

    @Override
    public TrialStage trials() {
        return new LoanTrials();
    }

    @Override
    public ScoringStage scoring() {
        return new LoanScoring();
    }
}
