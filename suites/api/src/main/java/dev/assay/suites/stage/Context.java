package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a subject may know of an item, in named blocks. Prompts and baselines get this and not the item, so the gold
 * can't reach them. A block that many items hold is stored once.
 */
public record Context(List<Block> blocks) {

    public static final Context EMPTY = new Context(List.of());
    /** Blocks may share a name. Their order is kept; the order of keys within one is not. */
    public record Block(String name, JsonNode content) {
        public static Block of(String name, Object content) {
            return new Block(name, Json.tree(content));
        }
    }

    public Context with(Block block) {
        return new Context(Stream.concat(blocks.stream(), Stream.of(block)).toList());
    }

    public <T> T one(String name, Class<T> type) {
        List<T> found = all(name, type);
        if (found.size() != 1) {
            throw new IllegalArgumentException("expected one block named " + name + ", not " + found.size());
        }
        return found.get(0);
    }

    public <T> List<T> all(String name, Class<T> type) {
        return blocks.stream()
                .filter(block -> block.name().equals(name))
                .map(block -> Json.read(block.content(), type))
                .toList();
    }
}
