package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Round;
import dev.assay.platform.messaging.Faults;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes a variant's memory through one cluster's history, and ends with what it recalls for each item. */
record MemorySolver(String id, long task, String variant, List<Long> ordinals, JsonNode state) implements TrialSolver {
    static final String KIND = "memory";

    static Next<LaneContext, Ending> begin(
            LaneContext lane, Memory memory, long slot, List<Selection.Numbered> cluster) {
        Variant variant = lane.plan().variant(slot);
        long task = lane.plan().position(0, slot);
        MemorySolver first = new MemorySolver(
                TrialSolver.id(Ids.of(lane.plan().run(), KIND, task), KIND),
                task,
                variant.name(),
                cluster.stream().map(Selection.Numbered::ordinal).toList(),
                Json.object());
        return Faults.orElse(
                () -> first.next(memory.begin(
                        first.id,
                        cluster.stream()
                                .map(each -> lane.stage().history(each.item().context(), variant))
                                .toList())),
                cause -> new Next.Done<>(first.fail(cause)));
    }

    @Override
    public Next<LaneContext, Ending> advance(LaneContext lane, Round round) {
        return next(lane.memory().advance(state, round.results()));
    }

    @Override
    public Ending stop(LaneContext lane, Round round, String cause) {
        return fail(cause);
    }

    private Next<LaneContext, Ending> next(Step<List<Recall>> step) {
        return Next.of(step, saved -> new MemorySolver(id, task, variant, ordinals, saved), this::end);
    }

    private Ending fail(String cause) {
        return end(Collections.nCopies(ordinals.size(), Recall.failed(cause)));
    }

    private Ending end(List<Recall> recalls) {
        return new Ending.Recalls(IntStream.range(0, ordinals.size())
                .boxed()
                .collect(Collectors.toMap(at -> new RunItems.RecallKey(variant, ordinals.get(at)), recalls::get)));
    }
}
