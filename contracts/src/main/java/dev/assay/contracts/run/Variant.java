package dev.assay.contracts.run;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;

/** One way to present items. It is written flat: its name beside the options that its suite defines. */
public record Variant(String name, ObjectNode options) {
    public Variant {
        Names.require("variant name", name);
    }

    public static Variant standard() {
        return new Variant("default", Json.object());
    }

    /** Refuses an option that the suite's record lacks. */
    public <T> T read(Class<T> type) {
        return Documents.read(options, type, "variant " + name);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Variant unflatten(JsonNode flat) {
        if (!(flat.deepCopy() instanceof ObjectNode options)
                || !options.hasNonNull("name")
                || !options.get("name").isValueNode()) {
            throw new BadInput("a variant is a mapping with a name, such as {name: default}");
        }
        return new Variant(options.remove("name").asText(), options);
    }

    @JsonValue
    ObjectNode flatten() {
        return Json.object().put("name", name).setAll(options);
    }
}
