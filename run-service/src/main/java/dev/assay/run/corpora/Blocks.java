package dev.assay.run.corpora;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.platform.async.Workers;
import dev.assay.platform.records.StoredItem;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Item;
import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The blocks that some items refer to, as canonical JSON by hash. */
record Blocks(Map<String, String> texts) {
    private static final String READ = """
            select hash, (select string_agg(text, '' order by piece) from run.block b where build = $1 and b.hash = h.hash)
            from unnest($2::text[]) h (hash)""";
    private static final String MARK = "insert into used_block select unnest($1::text[]) on conflict do nothing";
    private static final String REMOVE =
            "delete from run.block b where build = $1 and (select 1 from used_block where hash = b.hash) is null";
    private static final String MISSING =
            "select hash from used_block except select hash from run.block where build = $1 limit 1";

    static Uni<Blocks> of(Tx tx, String build, List<StoredItem> items) {
        return tx.list(READ, row -> Map.entry(row.text(0), row.text(1)), build, hashes(items))
                .map(rows ->
                        new Blocks(rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
    }

    static Uni<List<Item>> join(Tx tx, String build, List<StoredItem> items) {
        return of(tx, build, items).map(blocks -> blocks.join(items));
    }

    /**
     * What a sweep found.
     *
     * @param missing a block that an item refers to, and that the build lacks
     */
    record Sweep(int removed, Optional<String> missing) {}

    /** Removes the blocks that none of a build's items refers to. Once in a transaction. */
    static Uni<Sweep> sweep(Tx tx, String build) {
        return tx.execute("create temporary table used_block (hash text primary key) on commit drop")
                .chain(() -> Lines.scan(
                        after -> Lines.items(tx, build, after, Lines.LARGE_PAGE),
                        page -> Workers.call(() -> hashes(Lines.stored(page)))
                                .chain(hashes -> tx.execute(MARK, (Object) hashes))))
                .chain(() -> tx.update(REMOVE, build))
                .chain(removed ->
                        tx.first(MISSING, row -> row.text(0), build).map(missing -> new Sweep(removed, missing)));
    }

    private static String[] hashes(List<StoredItem> items) {
        return items.stream().flatMap(StoredItem::hashes).distinct().toArray(String[]::new);
    }

    List<Item> join(List<StoredItem> items) {
        Map<String, JsonNode> parsed = new HashMap<>();
        texts.forEach((hash, text) -> parsed.put(hash, Json.read(text, JsonNode.class)));
        return items.stream()
                .map(item -> new Item(
                        item.id(),
                        item.cluster(),
                        item.tags(),
                        item.scorer(),
                        item.goldBlock() == null ? item.gold() : Objects.requireNonNull(parsed.get(item.goldBlock())),
                        context(item.context(), parsed),
                        context(item.origin(), parsed)))
                .toList();
    }

    private static Context context(List<StoredItem.BlockRef> blocks, Map<String, JsonNode> parsed) {
        return new Context(blocks.stream()
                .map(block -> new Context.Block(block.name(), Objects.requireNonNull(parsed.get(block.hash()))))
                .toList());
    }
}
