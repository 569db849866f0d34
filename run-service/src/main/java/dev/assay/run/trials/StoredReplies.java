package dev.assay.run.trials;

import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Answers the trials of a run that rescores with what the earlier run was told. */
final class StoredReplies {
    private StoredReplies() {}

    /** From the first slot up to the lane's next. */
    static Uni<List<Answered>> of(Tx tx, Stretch stretch, Lane lane, long first) {
        RunPlan plan = stretch.plan();
        String earlier = Objects.requireNonNull(plan.retryOf());
        return TrialTable.at(
                        tx, earlier, LongStream.range(first, lane.next).map(slot -> plan.position(lane.place, slot)))
                .map(stored -> LongStream.range(first, lane.next)
                        .mapToObj(slot -> plan.trial(lane.place, slot, stretch.item(slot)))
                        .map(trial -> again(trial, stored.get(trial.position()), earlier))
                        .toList());
    }

    private static Answered again(Trial trial, @Nullable Answered stored, String earlier) {
        if (stored == null) {
            return Answered.unsent(trial, List.of()).failed("run " + earlier + " was cancelled before this trial");
        }
        Answered asked = Answered.unsent(stored.trial().withId(trial.id()).asking(List.of()), stored.messages());
        return stored.reply() == null
                ? asked.failed(Objects.requireNonNull(stored.error()))
                : asked.reusing(stored).unjudged();
    }
}
