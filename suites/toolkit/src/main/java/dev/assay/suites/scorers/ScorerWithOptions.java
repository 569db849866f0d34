package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.suites.stage.Scorer;

/** A scorer that reads a spec's {@code scoring} as a record, which refuses what is wrong. */
abstract class ScorerWithOptions<O> implements Scorer {
    private final String name;
    private final Class<O> type;

    ScorerWithOptions(String name, Class<O> type) {
        this.name = name;
        this.type = type;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void check(ObjectNode options) {
        read(options);
    }

    O read(ObjectNode options) {
        return Documents.read(options, type, "scoring");
    }
}
