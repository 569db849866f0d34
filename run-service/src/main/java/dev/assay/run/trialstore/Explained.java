package dev.assay.run.trialstore;

import dev.assay.contracts.inference.Reply;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.RunPlan;
import dev.assay.run.trials.Trial;
import dev.assay.suites.stage.RatedScorer;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        return first(
                tx,
                plan,
                rater,
                size,
                "position % $2::bigint = any($3::bigint[]) order by id limit $4",
                (long) plan.subjects().size(),
                models,
                MOST_SEARCHED);
    }

    /** Those of these trials that the run has, and that explain themselves. */
    public static Uni<List<Explained>> among(Tx tx, RunPlan plan, RatedScorer rater, Set<String> trials) {
        return first(tx, plan, rater, trials.size(), "id = any($2::text[]) order by id", (Object)
                trials.toArray(String[]::new));
    }

    private static Uni<List<Explained>> first(
            Tx tx, RunPlan plan, RatedScorer rater, int size, String condition, Object... more) {
        return tx.list(
                        "select position" + TrialPages.TRIALS + " and has_reply and " + condition,
                        row -> row.number(0),
                        Stream.concat(Stream.of(plan.run()), Stream.of(more)).toArray())
                .chain(positions -> Workers.call(() -> {
                    List<Explained> found = new ArrayList<>();
                    for (int from = 0; from < positions.size() && found.size() < size; from += BATCH) {
                        List<Long> batch = positions.subList(from, Math.min(positions.size(), from + BATCH));
                        Map<Long, Answered> trials = new TrialPages(tx, plan.run()).at(batch);
                        batch.forEach(position -> of(Objects.requireNonNull(trials.get(position)), plan, rater)
                                .ifPresent(found::add));
                    }
                    return found.stream().limit(size).toList();
                }));
    }

    private static Optional<Explained> of(Answered answered, RunPlan plan, RatedScorer rater) {
        Trial trial = answered.trial();
        String subject = plan.subjectAt(trial.position()).name();
        return Optional.ofNullable(answered.reply())
                .filter(reply -> reply.finish() == Reply.Finish.COMPLETE && answered.error() == null)
                .flatMap(reply -> rater.explained(reply.text(), trial.gold()))
                .map(text -> new Explained(
                        trial.id(), subject, trial.variant(), trial.cluster(), answered.evidence(), text));
    }
}
