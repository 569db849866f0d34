package dev.assay.run.trialstore;

import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.run.corpora.Selections;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.RunItems;
import dev.assay.run.trials.RunPlan;
import dev.assay.run.trials.Selection;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Recall;
import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A lane's view of its run's tables. It blocks, and lives for one turn. */
final class SqlRunItems implements RunItems {
    private final Tx tx;
    private final RunPlan plan;
    private final int place;
    private final Map<Long, Item> read = new HashMap<>();

    SqlRunItems(Tx tx, RunPlan plan, int place) {
        this.tx = tx;
        this.plan = plan;
        this.place = place;
    }

    /**
     * Lists the clusters that a lane is to serve in these cells of an item, and gives how many. A memory leaves out those
     * whose recalls were all taken over from an earlier run.
     */
    static Uni<Integer> addClusters(Tx tx, RunPlan plan, int place, LongStream cells, @Nullable String memoryOf) {
        return tx.update(
                """
                insert into run.cluster_task select $1, $2, first * $4::bigint + cell from unnest($5::bigint[]) cell, (
                  select min(ordinal) first from run.selection s where s.id = $3 group by cluster having not bool_and(
                    exists (select from run.recall r where r.run = $1 and r.ordinal = s.ordinal and r.variant = $6))) clusters""",
                plan.run(),
                place,
                plan.items().id(),
                plan.slotsAnItem(),
                cells.boxed().toArray(Long[]::new),
                memoryOf);
    }

    /** Takes over all that the run to be repeated recalled without failing. A run that rescores takes the failures too. */
    static Uni<Void> reuseRecalls(Tx tx, RunPlan plan) {
        return tx.execute("""
                insert into run.recall select $1, ordinal, variant, failed, body from run.recall
                where run = $2 and ($3 or not failed)""", plan.run(), plan.retryOf(), plan.rescores());
    }

    void addRecalls(Map<RecallKey, Recall> recalls) {
        if (!recalls.isEmpty()) {
            tx.await(tx.execute(
                    """
                    insert into run.recall select $1, ordinal, variant, failed = 1, body
                    from unnest($2::bigint[], $3::text[], $4::bigint[], $5::text[]) r (ordinal, variant, failed, body)
                    on conflict do nothing""",
                    plan.run(),
                    Columns.numbers(recalls.keySet(), RecallKey::ordinal),
                    Columns.texts(recalls.keySet(), RecallKey::variant),
                    Columns.numbers(recalls.values(), recall -> recall.failure() == null ? 0 : 1),
                    Columns.jsons(recalls.values(), recall -> recall)));
        }
    }

    /** An episode asks for its item again after it has begun. */
    @Override
    public List<Item> items(long first, long last) {
        if (!LongStream.rangeClosed(first, last).allMatch(read::containsKey)) {
            read.clear();
            tx.await(Selections.read(tx, plan.items(), first, last))
                    .forEach(each -> read.put(each.ordinal(), each.item()));
        }
        return LongStream.rangeClosed(first, last)
                .mapToObj(ordinal -> Objects.requireNonNull(read.get(ordinal)))
                .toList();
    }

    @Override
    public List<Selection.Numbered> cluster(long ordinal) {
        return tx.await(Selections.readCluster(tx, plan.items(), ordinal));
    }

    @Override
    public List<Long> takeClusters(int most) {
        return tx.await(tx.list("""
                with taken as (delete from run.cluster_task where run = $1 and place = $2 and slot = any(array(
                  select slot from run.cluster_task where run = $1 and place = $2
                        and not exists (select from run.gate where run = $1 and allowed <= slot) order by slot limit $3)) returning slot)
                select slot from taken order by slot""", row -> row.number(0), plan.run(), place, (long) most));
    }

    @Override
    public Map<RecallKey, Recall> recalls(long first, long last) {
        return tx
                .await(tx.list(
                        "select variant, ordinal, body from run.recall where run = $1 and ordinal between $2 and $3",
                        row -> Map.entry(new RecallKey(row.text(0), row.number(1)), row.json(2, Recall.class)),
                        plan.run(),
                        first,
                        last))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public Map<Long, Answered> recorded(List<Long> positions) {
        String earlier = Objects.requireNonNull(plan.retryOf());
        return plan.rescores()
                ? new TrialPages(tx, earlier).at(positions)
                : TrialTable.reusable(tx, earlier, positions);
    }
}
