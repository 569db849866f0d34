package dev.assay.run.estimates;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.SourceReader;
import dev.assay.run.specs.CheckedSpec;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A corpus and its build, measured without calling a model.
 *
 * @param exact false when only some parts were made, and the rest taken to be like them
 * @param narration by model
 */
record Rehearsal(boolean exact, Workload workload, SortedMap<String, Narration> narration) {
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

        Narration times(double factor) {
            return new Narration(firstRound.times(factor), allRounds.times(factor), parameters);
        }
    }

    /** Takes the suite's stages through a build in memory, one part at a time, giving every call an empty reply. */
    static Rehearsal of(
            CheckedSpec checked,
            Planner.Plan plan,
            SourceReader sources,
            BooleanSupplier hasTime,
            Consumer<List<Item>> reader) {
        // The last part holds what is left over, so it stands for no other.
        int others = plan.parts().size() - 1;
        Rehearsal last = ofPart(checked, plan.parts().get(others), sources, reader);
        List<Rehearsal> measured = new ArrayList<>();
        for (long part : Sample.of(others)) {
            measured.add(ofPart(checked, plan.parts().get((int) part), sources, reader));
            if (!hasTime.getAsBoolean()) {
                break;
            }
        }
        return measured.stream()
                .reduce(Rehearsal::plus)
                .map(sum -> sum.times((double) others / measured.size()).plus(last))
                .orElse(last);
    }

    /** From past prices to the live run that they stand in for. */
    Rehearsal scaledTo(Planner.StandIn live) {
        Workload scaled = workload.times(live.scale());
        return new Rehearsal(
                false,
                new Workload(
                        (double) live.items(),
                        scaled.prompts(),
                        scaled.conversations(),
                        scaled.verdicts(),
                        scaled.memories()),
                narration);
    }

    private Rehearsal plus(Rehearsal other) {
        SortedMap<String, Narration> merged = new TreeMap<>(narration);
        other.narration.forEach((model, calls) -> merged.merge(model, calls, Narration::plus));
        return new Rehearsal(exact && other.exact, workload.plus(other.workload), merged);
    }

    private Rehearsal times(double factor) {
        SortedMap<String, Narration> scaled = new TreeMap<>(narration);
        scaled.replaceAll((model, calls) -> calls.times(factor));
        return new Rehearsal(exact && factor == 1, workload.times(factor), scaled);
    }

    private static Rehearsal ofPart(
            CheckedSpec checked, JsonNode input, SourceReader sources, Consumer<List<Item>> reader) {
        Suite suite = Suites.named(checked.spec().suite());
        SortedMap<String, Narration> narration = new TreeMap<>();
        JsonNode facts =
                suite.personas().map(stage -> stage.facts(input, sources)).orElse(MissingNode.getInstance());
        List<Item> made = finish(suite.dialogue(), suite.dialogue().begin(input, facts, sources), narration)
                .items();
        reader.accept(made);
        return new Rehearsal(true, Workload.of(made, checked), narration);
    }

    private static DialogueStage.Part finish(
            DialogueStage stage, Step<DialogueStage.Part> first, Map<String, Narration> narration) {
        Step<DialogueStage.Part> step = first;
        for (int round = 0; step instanceof Step.Ask<DialogueStage.Part> ask; round++) {
            for (Call call : ask.calls()) {
                Load load = Load.of(call);
                narration.merge(
                        call.model(),
                        new Narration(round == 0 ? load : Load.NONE, load, call.parameters()),
                        Narration::plus);
            }
            step = stage.advance(
                    ask.state(),
                    ask.calls().stream()
                            .map(call -> new InferenceResult("", call.model(), Reply.ofRule(""), null))
                            .toList());
        }
        return ((Step.Done<DialogueStage.Part>) step).outcome();
    }
}
