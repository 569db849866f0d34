package dev.assay.contracts.schedule;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Names;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A schedule as it was written; docs/schedules.md describes each key.
 *
 * @param spec a run spec. It stays a tree, because each tick fills in its corpus, its seed or the end of a live run
 */
public record ScheduleSpec(
        String name,
        String cron,
        @Nullable String zone,
        @Nullable Corpus corpus,
        @Nullable AlertRules alerts,
        ObjectNode spec) {

    public enum Corpus {
        /** Every tick runs the same items, so runs are compared item by item. */
        @JsonProperty("frozen")
        FROZEN,
        /** Every tick builds its own. */
        @JsonProperty("fresh")
        FRESH
    }

    public ScheduleSpec {
        Names.require("name", name);
        if (corpus == Corpus.FROZEN && spec.hasNonNull("live")) {
            throw new BadInput("a live run makes its own corpus, so it can't be frozen");
        }
        if (corpus == Corpus.FRESH && spec.hasNonNull("corpus")) {
            throw new BadInput("a fresh corpus is built at each tick, so give spec.generate and not spec.corpus");
        }
    }

    public static ScheduleSpec parse(String yaml) {
        var tree = Documents.parse(yaml, "schedule");
        if (tree.has("suite")) {
            throw new BadInput("schedule: this is a run spec; put it under the key spec, beside name and cron");
        }
        return Documents.read(tree, ScheduleSpec.class, "schedule");
    }

    public String zoneOrUtc() {
        return Objects.requireNonNullElse(zone, "UTC");
    }

    public Corpus corpusOrDefault() {
        return Objects.requireNonNullElse(corpus, spec.hasNonNull("live") ? Corpus.FRESH : Corpus.FROZEN);
    }

    public AlertRules alertsOrDefault() {
        return Objects.requireNonNullElse(alerts, AlertRules.DEFAULT);
    }
}
