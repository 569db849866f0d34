package dev.assay.contracts.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An item as corpora hold it: it refers to blocks by their hashes, so that shared ones are stored once. */
public record StoredItem(
        String id,
        String cluster,
        Map<String, String> tags,
        String scorer,
        JsonNode gold,
        List<BlockRef> context,
        List<BlockRef> origin) {
    /** An item's gold and tags travel with a reply to be scored, and the two must fit one record. */
    private static final int MOST_BYTES = 256 * 1024;
    /** Ids and clusters are keys of indexes. */
    private static final int KEY_CHARS = 500;

    /** The hash is the SHA-256 of the block's canonical JSON. */
    public record BlockRef(String name, String hash) {}

    public Stream<String> hashes() {
        return Stream.concat(context.stream(), origin.stream()).map(BlockRef::hash);
    }

    public StoredItem withoutOrigin() {
        return new StoredItem(id, cluster, tags, scorer, gold, context, List.of());
    }

    public void requireStorable() {
        requireKey("id", id);
        requireKey("cluster", cluster);
        if (Json.write(this).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new BadInput("the gold and tags of item " + id + " take over " + MOST_BYTES / 1024 + " KiB");
        }
    }

    private static void requireKey(String what, String key) {
        if (key.isEmpty() || key.length() > KEY_CHARS || key.indexOf('\0') >= 0) {
            throw new BadInput("an item's " + what + " must hold 1 to " + KEY_CHARS + " characters and no NUL, unlike '"
                    + key.substring(0, Math.min(key.length(), 40)) + "'");
        }
    }
}
