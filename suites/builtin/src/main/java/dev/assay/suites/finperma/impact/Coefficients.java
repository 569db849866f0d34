package dev.assay.suites.finperma.impact;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.suites.finperma.event.Bundled;
import dev.assay.suites.finperma.event.TimelineRules;
import dev.assay.suites.finperma.persona.Marginals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;

/** Every number of the model: those of the bundled coefficient file, with an operator's changes laid over them. */
public record Coefficients(Marginals personas, TimelineRules timelines, ImpactRules impact) {
    private static final JsonNode BUNDLED = Bundled.read("coefficients.yaml");

    public Coefficients {
        if (personas.risk().from() < impact.risk().least()
                || personas.risk().to() > impact.risk().most()) {
            throw new BadInput("personas.risk must lie within the limits of impact.risk");
        }
    }

    /** Mappings are merged key by key; a list or a number replaces the bundled one. */
    static Coefficients with(JsonNode changes) {
        return Documents.read(merged(BUNDLED, changes), Coefficients.class, "coefficients");
    }

    /** What an operator's file, whole or partial, changes. */
    static JsonNode changesIn(Path file) {
        try {
            return differences(
                    BUNDLED, Documents.parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8), "the file"));
        } catch (IOException e) {
            throw new BadInput(
                    e instanceof NoSuchFileException ? "there is no such file" : "it can't be read: " + e.getMessage(),
                    e);
        }
    }

    private static JsonNode merged(JsonNode base, JsonNode changes) {
        if (!base.isObject() || !changes.isObject()) {
            return changes;
        }
        ObjectNode merged = base.deepCopy();
        changes.properties()
                .forEach(change -> merged.set(change.getKey(), merged(base.path(change.getKey()), change.getValue())));
        return merged;
    }

    private static JsonNode differences(JsonNode base, JsonNode given) {
        if (!base.isObject() || !given.isObject()) {
            return given;
        }
        ObjectNode differences = Json.object();
        for (Map.Entry<String, JsonNode> field : given.properties()) {
            JsonNode old = base.path(field.getKey());
            if (!merged(old, field.getValue()).equals(old)) {
                differences.set(field.getKey(), differences(old, field.getValue()));
            }
        }
        return differences;
    }
}
