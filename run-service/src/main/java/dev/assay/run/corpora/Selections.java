package dev.assay.run.corpora;

import dev.assay.platform.records.StoredItem;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Selection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes and reads selections. It gives items without their origins. */
public final class Selections {
    private static final String SAMPLE = """
            insert into run.selection
            select $1, row_number() over (order by item) - 1, item, cluster from (
              select item, cluster from run.selection where id = $2
              order by sha256(convert_to($3 || '/' || item, 'UTF8')) limit $4) chosen""";
    // Subqueries, not joins: the planner knows nothing of a new build's rows, and might scan them all for each item.
    private static final String WITHOUT = """
            insert into run.selection
            select $1, row_number() over (order by ordinal) - 1, item, cluster from run.selection s
            where s.id = $2 and (select scorer from run.item where build = $3 and id = s.item) <> all($4::text[])""";
    private static final String COUNT = """
            select count(*) from run.selection s
            where s.id = $1 and (select scorer from run.item where build = $2 and id = s.item) = any($3::text[])""";
    private static final String READ = """
            select ordinal, (select body from run.item where build = $2 and id = s.item) from run.selection s where\s""";

    private Selections() {}

    /** For the items of a run that has no judge, less those that need one. */
    public static String scorableId(String run) {
        return run + "-scorable";
    }

    /** The same corpus, size and seed give the same sample, and a larger sample holds a smaller one. */
    public static Uni<Selection> sample(Tx tx, Selection of, String sampleId, int limit, String seed) {
        return tx.update(SAMPLE, sampleId, of.id(), seed, (long) limit)
                .map(rows -> new Selection(sampleId, of.build(), rows, true));
    }

    /** The items that name none of these scorers, numbered anew. */
    public static Uni<Selection> without(Tx tx, Selection of, String newId, Set<String> scorers) {
        return tx.update(WITHOUT, newId, of.id(), of.build(), scorers.toArray(String[]::new))
                .map(rows -> new Selection(newId, of.build(), rows));
    }

    /** How many items name one of these scorers. */
    public static Uni<Long> count(Tx tx, Selection of, Set<String> scorers) {
        return tx.one(COUNT, row -> row.number(0), of.id(), of.build(), scorers.toArray(String[]::new));
    }

    /** The items from one ordinal to another, inclusive. */
    public static Uni<List<Selection.Numbered>> read(Tx tx, Selection of, long first, long last) {
        return where(tx, of, "s.id = $1 and ordinal between $3 and $4", of.id(), of.build(), first, last);
    }

    /** All items of this one's cluster, in order. */
    public static Uni<List<Selection.Numbered>> readCluster(Tx tx, Selection of, long ordinal) {
        return where(
                tx,
                of,
                "array[s.id, cluster] = (select array[id, cluster] from run.selection where id = $1 and ordinal = $3)",
                of.id(),
                of.build(),
                ordinal);
    }

    private static Uni<List<Selection.Numbered>> where(Tx tx, Selection of, String condition, Object... parameters) {
        return tx.list(
                        READ + condition + " order by ordinal",
                        row -> Map.entry(row.number(0), row.json(1, StoredItem.class)),
                        parameters)
                .chain(rows -> {
                    List<StoredItem> stored = rows.stream()
                            .map(row -> row.getValue().withoutOrigin())
                            .toList();
                    return Blocks.join(tx, of.build(), stored)
                            .map(items -> IntStream.range(0, items.size())
                                    .mapToObj(at ->
                                            new Selection.Numbered(rows.get(at).getKey(), items.get(at)))
                                    .toList());
                });
    }
}
