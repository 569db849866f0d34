package dev.assay.run.trials;

import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.Recall;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What each variant's memory recalled for each item. All subjects and repeats are shown the same. */
final class RecallTable {
    record Key(String variant, long ordinal) {}

    private RecallTable() {}

    static Uni<Void> add(Tx tx, String run, String variant, List<Long> ordinals, List<Recall> recalls) {
        return tx.execute(
                """
                insert into run.recall select $1, ordinal, $2, failed = 1, body
                from unnest($3::bigint[], $4::bigint[], $5::text[]) r (ordinal, failed, body) on conflict do nothing""",
                run,
                variant,
                Columns.numbers(ordinals, ordinal -> ordinal),
                Columns.numbers(recalls, recall -> recall.failure() == null ? 0 : 1),
                Columns.jsons(recalls, recall -> recall));
    }

    /** Takes over all that the run to be repeated recalled without failing. A run that rescores takes the failures too. */
    static Uni<Void> reuse(Tx tx, RunPlan plan) {
        return plan.retryOf() == null
                ? Uni.createFrom().voidItem()
                : tx.execute("""
                        insert into run.recall select $1, ordinal, variant, failed, body from run.recall
                        where run = $2 and ($3 or not failed)""", plan.run(), plan.retryOf(), plan.rescores());
    }

    static Uni<Map<Key, Recall>> read(Tx tx, RunPlan plan, long from, long to) {
        if (plan.variantsWithMemory().isEmpty()) {
            return Uni.createFrom().item(Map.of());
        }
        return tx.list(
                        "select variant, ordinal, body from run.recall where run = $1 and ordinal between $2 and $3",
                        row -> Map.entry(new Key(row.text(0), row.number(1)), row.json(2, Recall.class)),
                        plan.run(),
                        from,
                        to)
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
