package dev.assay.run.corpora;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Timers;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.ItemPage;
import dev.assay.platform.records.ItemPage.BlockPiece;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.records.StoredItem;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A build's parts, items and blocks. The build's row must be locked. */
final class BuildTables {
    /** Enough to keep many replicas busy, and few enough that a small build never waits long behind a large one. */
    private static final int PARTS_AT_ONCE = 32;

    private BuildTables() {}

    static Uni<Void> addParts(Tx tx, Build build, List<JsonNode> inputs) {
        return tx.execute("""
                insert into run.build_part (build, part, input)
                select $1, number - 1, input from unnest($2::text[]) with ordinality p (input, number)""", build.id, Columns.jsons(inputs, input -> input));
    }

    /** Of the first parts that are not complete, those never asked for and those overdue. */
    static Uni<List<PartRequest>> dueParts(Tx tx, Build build) {
        String suite = build.manifest().suite();
        Allowance allowance = build.allowance();
        return tx.list(
                """
                update run.build_part set requested_at = now()
                where build = $1 and (requested_at is null or requested_at < now() - $3::bigint * interval '1 ms')
                  and part in (select part from run.build_part where build = $1 order by part limit $2)
                returning part, input""",
                row -> new PartRequest(build.id, suite, row.integer(0), row.json(1, JsonNode.class), allowance),
                build.id,
                (long) PARTS_AT_ONCE,
                Timers.resend().toMillis());
    }

    /** Notes a page's arrival. Gives false for one that has come before. */
    static Uni<Boolean> receive(Tx tx, ItemPage page) {
        return tx.update(
                        """
                update run.build_part set pages = pages || $3::int, page_count = coalesce(page_count, $4::int)
                where build = $1 and part = $2 and not $3::int = any(pages)""",
                        page.build(),
                        page.part(),
                        page.page(),
                        page.end() == null ? null : page.end().pages())
                .map(rows -> rows == 1);
    }

    /**
     * The other parts' wait begins anew. While parts are being finished those are only queued, and asking for them again
     * would lengthen the queue faster than a slow service shortens it.
     */
    static Uni<Integer> removeCompleteParts(Tx tx, Build build) {
        return tx.update("delete from run.build_part where build = $1 and cardinality(pages) = page_count", build.id)
                .call(removed -> removed == 0
                        ? Uni.createFrom().voidItem()
                        : tx.execute(
                                "update run.build_part set requested_at = now() where build = $1 and requested_at is not null",
                                build.id));
    }

    /** Gives an id that the build now has twice, if there is one. */
    static Uni<Optional<String>> addItems(Tx tx, String build, List<StoredItem> items, List<BlockPiece> blocks) {
        return tx.execute(
                        """
                        insert into run.block select $1, * from unnest($2::text[], $3::bigint[], $4::text[])
                        on conflict do nothing""",
                        build,
                        Columns.texts(blocks, BlockPiece::hash),
                        Columns.numbers(blocks, BlockPiece::piece),
                        Columns.texts(blocks, BlockPiece::text))
                .chain(() -> tx.list(
                        """
                        insert into run.item select $1, * from unnest($2::text[], $3::text[], $4::text[], $5::text[])
                        on conflict do nothing returning id""",
                        row -> row.text(0),
                        build,
                        Columns.texts(items, StoredItem::id),
                        Columns.texts(items, StoredItem::cluster),
                        Columns.texts(items, StoredItem::scorer),
                        Columns.texts(items, Json::canonical)))
                .map(added -> {
                    Set<String> unclaimed = new HashSet<>(added);
                    return items.stream()
                            .map(StoredItem::id)
                            .filter(id -> !unclaimed.remove(id))
                            .findFirst();
                });
    }

    static Uni<Void> discard(Tx tx, String build) {
        return Loops.each(
                List.of("build_part", "item", "block"),
                table -> tx.execute("delete from run." + table + " where build = $1", build));
    }
}
