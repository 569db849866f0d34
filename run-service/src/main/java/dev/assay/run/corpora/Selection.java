package dev.assay.run.corpora;

import dev.assay.contracts.corpus.StoredItem;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.Item;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Some or all of a corpus's items, numbered from 0 in id order. It gives them without their origins.
 *
 * @param build the build that holds the items
 */
public record Selection(String id, String build, long size, boolean isSample) {
    public Selection(String id, String build, long size) {
        this(id, build, size, false);
    }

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

    /** For the items of a run that has no judge, less those that need one. */
    public static String scorableId(String run) {
        return run + "-scorable";
    }

    /** An item with its place in a selection. */
    public record Numbered(long ordinal, Item item) {}

    /** The same corpus, size and seed give the same sample, and a larger sample holds a smaller one. */
    public Uni<Selection> sample(Tx tx, String sampleId, int limit, String seed) {
        return tx.update(SAMPLE, sampleId, id, seed, (long) limit)
                .map(rows -> new Selection(sampleId, build, rows, true));
    }

    /** The items that name none of these scorers, numbered anew. */
    public Uni<Selection> without(Tx tx, String newId, Set<String> scorers) {
        return tx.update(WITHOUT, newId, id, build, scorers.toArray(String[]::new))
                .map(rows -> new Selection(newId, build, rows));
    }

    /** How many items name one of these scorers. */
    public Uni<Long> count(Tx tx, Set<String> scorers) {
        return tx.one(COUNT, row -> row.number(0), id, build, scorers.toArray(String[]::new));
    }

    /** The items from one ordinal to another, inclusive. */
    public Uni<List<Item>> read(Tx tx, long first, long last) {
        return where(tx, "s.id = $1 and ordinal between $3 and $4", id, build, first, last)
                .map(items -> items.stream().map(Numbered::item).toList());
    }

    /** One cluster's items, in order. */
    public Uni<List<Numbered>> readCluster(Tx tx, String cluster) {
        return where(tx, "array[s.id, cluster] = array[$1::text, $3::text]", id, build, cluster);
    }

    private Uni<List<Numbered>> where(Tx tx, String condition, Object... parameters) {
        return tx.list(
                        READ + condition + " order by ordinal",
                        row -> Map.entry(row.number(0), row.json(1, StoredItem.class)),
                        parameters)
                .chain(rows -> {
                    List<StoredItem> stored = rows.stream()
                            .map(row -> row.getValue().withoutOrigin())
                            .toList();
                    return Blocks.join(tx, build, stored)
                            .map(items -> IntStream.range(0, items.size())
                                    .mapToObj(at -> new Numbered(rows.get(at).getKey(), items.get(at)))
                                    .toList());
                });
    }
}
