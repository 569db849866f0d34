package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a value in JSON, which takes little memory however large the value is.
 *
 * @param size the count of a list's elements or an object's keys
 * @param members an object's first keys or a list's first positions, each with its value's outline
 * @param scalar the value, if it is a short one
 */
public record JsonOutline(
        Kind kind,
        long size,
        Map<String, JsonOutline> members,
        @Nullable JsonNode scalar) {
    private static final int DEPTH = 4;
    private static final int MOST_MEMBERS = 100;
    private static final int MOST_OUTLINES = 100_000;
    private static final int LONGEST_SCALAR = 200;

    public enum Kind {
        OBJECT,
        LIST,
        SCALAR
    }

    /** Empty unless the file holds one object, and nothing else. */
    public static Optional<JsonOutline> of(InputFile file) {
        return JsonFile.soleObject(file, json -> new Reader(json).read(0));
    }

    boolean isObject() {
        return kind == Kind.OBJECT;
    }

    boolean isList() {
        return kind == Kind.LIST;
    }

    public boolean isScalar() {
        return kind == Kind.SCALAR;
    }

    /** An empty list counts too. */
    public boolean isListOfObjects() {
        return isList() && members.values().stream().allMatch(JsonOutline::isObject);
    }

    /** A list's first element, if this is a list that has one. */
    @Nullable
    JsonOutline first() {
        return isList() ? members.get("0") : null;
    }

    /** Those of its members that are short scalars. */
    List<String> texts() {
        return members.values().stream()
                .flatMap(member -> Stream.ofNullable(member.scalar))
                .map(JsonNode::asText)
                .toList();
    }

    private static final class Reader {
        private final JsonFile json;
        private int outlines;

        Reader(JsonFile json) {
            this.json = json;
        }

        JsonOutline read(int depth) {
            outlines++;
            Kind kind = json.isList() ? Kind.LIST : json.isObject() ? Kind.OBJECT : Kind.SCALAR;
            if (kind == Kind.SCALAR) {
                JsonNode value = json.scalar();
                return new JsonOutline(kind, 0, Map.of(), value.asText().length() > LONGEST_SCALAR ? null : value);
            }
            Map<String, JsonOutline> members = new LinkedHashMap<>();
            AtomicLong size = new AtomicLong();
            Consumer<String> member = key -> {
                // One row of a list says enough, but the names in a list of columns are all needed.
                int most = kind == Kind.LIST && (json.isList() || json.isObject()) ? 1 : MOST_MEMBERS;
                if (size.getAndIncrement() < most) {
                    members.put(key, read(depth + 1));
                } else {
                    json.skip();
                }
            };
            if (depth == DEPTH || outlines > MOST_OUTLINES) {
                json.skip();
            } else if (kind == Kind.LIST) {
                json.eachElement("a list", () -> member.accept(size.toString()));
            } else {
                json.eachKey("an object", member);
            }
            return new JsonOutline(kind, size.get(), members, null);
        }
    }
}
