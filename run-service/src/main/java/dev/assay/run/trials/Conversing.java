package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.memory.Feed;
import dev.assay.suites.stage.History;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Takes a stateful model through one cluster's history, and makes its replies the trials' answers.
 *
 * @param trials with their questions; those that have an answer already are not asked
 */
record Conversing(Feeding feeding, List<Answered> trials) implements Errand {
    static final String KIND = "agent";

    @Override
    public String id() {
        return feeding.id(KIND);
    }

    @Override
    public String run() {
        return feeding.run();
    }

    /** There is a history for each trial that awaits a reply. */
    Step<Ending> begin(Parameters parameters, List<History> histories) {
        return Feed.begin(id(), feeding.subject(), parameters, histories, History::question)
                .map(this::end);
    }

    @Override
    public Step<Ending> advance(JsonNode state, List<InferenceResult> results) {
        return Feed.advance(state, results).map(this::end);
    }

    @Override
    public Ending fail(String cause) {
        return end(trial -> trial.failed("the conversation failed: " + cause));
    }

    private Ending end(List<InferenceResult> results) {
        Iterator<InferenceResult> next = results.iterator();
        return end(trial -> trial.with(next.next()));
    }

    private Ending end(UnaryOperator<Answered> answer) {
        List<Answered> answers = trials.stream()
                .map(trial -> trial.awaitsReply() ? answer.apply(trial) : trial)
                .toList();
        return (tx, errands) -> RunPlan.load(tx, run())
                .chain(plan -> Lane.lock(tx, run(), feeding.subject()).chain(lane -> {
                    lane.next += answers.size();
                    return errands.end(tx, plan, lane, answers);
                }))
                .chain(() -> feeding.end(tx));
    }
}
