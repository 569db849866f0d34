package dev.assay.run.estimates;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.Suite;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A corpus and its build, measured without calling a model.
 *
 * @param exact false when only some parts were made, and the rest taken to be like them
 * @param narration by model
 */
record Rehearsal(boolean exact, Workload workload, SortedMap<String, Narration> narration) {
    static final int MOST_PARTS = 200;

    /**
     * The calls that a build makes to one model.
     *
     * @param firstRound what it takes if every text passes its checks at once
     * @param allRounds what it takes if none ever does
     * @param parameters those that the suite sets
     */
    record Narration(Load firstRound, Load allRounds, Parameters parameters) {
        Narration plus(Narration other) {
            return new Narration(firstRound.plus(other.firstRound), allRounds.plus(other.allRounds), parameters);
        }
    }

    /** Takes the suite's stages through a build in memory, one part at a time, giving every call an empty reply. */
    static Rehearsal of(RunSpec spec, Planner.Plan plan, SourceReader sources) {
        Suite suite = Suites.named(spec.suite());
        int parts = Math.min(plan.parts().size(), MOST_PARTS);
        double weight = (double) plan.parts().size() / parts;
        SortedMap<String, Narration> narration = new TreeMap<>();
        Workload workload = Workload.NONE;
        for (int i = 0; i < parts; i++) {
            JsonNode input = plan.parts().get((int) (i * weight));
            JsonNode facts =
                    suite.personas().map(stage -> stage.facts(input, sources)).orElse(MissingNode.getInstance());
            List<Item> made = finish(suite.dialogue(), suite.dialogue().begin(input, facts, sources), weight, narration)
                    .items();
            workload = workload.plus(Workload.of(made, spec).times(weight));
        }
        return new Rehearsal(parts == plan.parts().size(), workload, narration);
    }

    private static DialogueStage.Part finish(
            DialogueStage stage, Step<DialogueStage.Part> first, double weight, Map<String, Narration> narration) {
        Reply empty = new Reply("", null, Reply.Finish.COMPLETE, Usage.NONE, 0, null, false);
        Step<DialogueStage.Part> step = first;
        boolean firstRound = true;
        while (!(step instanceof Step.Done<DialogueStage.Part> done)) {
            if (step instanceof Step.Ask<DialogueStage.Part> ask) {
                for (Call call : ask.calls()) {
                    Load load = Load.of(call.messages()).times(weight);
                    narration.merge(
                            call.model(),
                            new Narration(firstRound ? load : Load.NONE, load, call.parameters()),
                            Narration::plus);
                }
                firstRound = false;
                step = stage.advance(
                        ask.state(),
                        ask.calls().stream()
                                .map(call -> new InferenceResult("", call.model(), empty, null))
                                .toList());
            } else {
                step = stage.advance(((Step.Sleep<DialogueStage.Part>) step).state(), List.of());
            }
        }
        return done.outcome();
    }
}
