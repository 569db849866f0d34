package dev.assay.run.trials;

import dev.assay.platform.engine.Exchange;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Round;
import java.util.List;

/** One call. */
record PromptSolver(Trial trial) implements TrialSolver.OfOneTrial {
    static final String KIND = "prompt";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Next<LaneContext, Ending> advance(LaneContext lane, Round round) {
        Exchange only = round.exchanges().get(0);
        return Ending.done(Answered.unsent(trial, only.call().messages()).with(only.result()));
    }

    @Override
    public Ending stop(LaneContext lane, Round round, String cause) {
        return Ending.of(Answered.unsent(trial, List.of()).failed(cause));
    }
}
