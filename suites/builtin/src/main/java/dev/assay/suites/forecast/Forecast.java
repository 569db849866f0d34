package dev.assay.suites.forecast;

import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;

/** BizFinBench.v2's stock price prediction (arXiv 2601.06401): the next close, with an interval. */
public final class Forecast implements Suite {
    static final String NAME = "forecast";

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
        return new ForecastPlanner();
    }

    @Override
    public DialogueStage dialogue() {
        return new ForecastItems();
    }

    @Override
    public TrialStage trials() {
        return new ForecastTrials();
    }

    @Override
    public ScoringStage scoring() {
        return new ForecastScoring();
    }
}
