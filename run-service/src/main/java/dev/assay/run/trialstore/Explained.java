package dev.assay.run.trialstore;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.RunPlan;
import dev.assay.run.trials.Trial;
import dev.assay.suites.stage.RatedScorer;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A model's reply that explains itself, with the evidence that the model saw. */
public record Explained(String trial, String subject, String variant, String cluster, String evidence, String reply) {
    /** A run whose replies seldom explain themselves is not searched to its end. */
    private static final long MOST_SEARCHED = 20_000;

    private static final int BATCH = 200;

    /** Ids are hashes, so their order is a shuffle that hides the subjects, and a larger sample holds a smaller one. */
    public static Uni<List<Explained>> sample(Tx tx, RunPlan plan, RatedScorer rater, int size) {
        Long[] models = IntStream.range(0, plan.subjects().size())
                .filter(place -> plan.subjects().get(place).isModel())
                .mapToObj(Long::valueOf)
                .toArray(Long[]::new);
        List<Explained> found = new ArrayList<>();
        return tx.list(
                        "select position from run.trial where run = $1 and replied and position % $2::bigint = any($3::bigint[]) order by id limit $4",
                        row -> row.number(0), plan.run(), (long) plan.subjects().size(), models, MOST_SEARCHED)
                .chain(positions -> Loops.each(
                        IntStream.iterate(0, from -> from < positions.size(), from -> from + BATCH)
                                .boxed()
                                .toList(),
                        from -> found.size() >= size
                                ? Uni.createFrom().voidItem()
                                : read(
                                                tx,
                                                plan,
                                                rater,
                                                "position = any($2::bigint[])",
                                                positions
                                                        .subList(from, Math.min(positions.size(), from + BATCH))
                                                        .toArray(Long[]::new))
                                        .invoke(found::addAll)
                                        .replaceWithVoid()))
                .map(unused -> found.stream().limit(size).toList());
    }

    /** Those of these trials that the run has, and that explain themselves. */
    public static Uni<List<Explained>> among(Tx tx, RunPlan plan, RatedScorer rater, Set<String> trials) {
        return read(tx, plan, rater, "replied and id = any($2::text[])", trials.toArray(String[]::new));
    }

    private static Uni<List<Explained>> read(Tx tx, RunPlan plan, RatedScorer rater, String condition, Object[] keys) {
        return tx.list(
                        "select body from run.trial where run = $1 and " + condition + " order by id",
                        row -> row.text(0),
                        plan.run(),
                        keys)
                .chain(bodies -> Workers.call(() -> bodies.stream()
                        .flatMap(body -> of(Json.read(body, Answered.class), plan, rater).stream())
                        .toList()));
    }

    private static Optional<Explained> of(Answered answered, RunPlan plan, RatedScorer rater) {
        Trial trial = answered.trial();
        String subject = plan.subjects()
                .get((int) (trial.position() % plan.subjects().size()))
                .name();
        return Optional.ofNullable(answered.reply())
                .filter(reply -> reply.finish() == Reply.Finish.COMPLETE && answered.error() == null)
                .flatMap(reply -> rater.explained(reply.text(), trial.gold()))
                .map(text -> new Explained(
                        trial.id(), subject, trial.variant(), trial.cluster(), answered.evidence(), text));
    }
}
