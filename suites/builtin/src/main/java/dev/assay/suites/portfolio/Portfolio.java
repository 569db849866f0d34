package dev.assay.suites.portfolio;

import dev.assay.suites.portfolio.plan.WindowItems;
import dev.assay.suites.portfolio.plan.WindowPlanner;
import dev.assay.suites.portfolio.scoring.TradingScoring;
import dev.assay.suites.portfolio.trial.TradingTrials;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;

/** BizFinBench.v2's portfolio allocation (arXiv 2601.06401): a subject trades an account, bar by bar. */
public final class Portfolio implements Suite {
    private static final String NAME = "portfolio";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int generatorVersion() {
        return 2;
    }

    @Override
    public Planner planner() {
        return new WindowPlanner(NAME);
    }

    @Override
    public DialogueStage dialogue() {
        return new WindowItems();
    }

    @Override
    public TrialStage trials() {
        return new TradingTrials();
    }

    @Override
    public ScoringStage scoring() {
        return new TradingScoring();
    }
}
