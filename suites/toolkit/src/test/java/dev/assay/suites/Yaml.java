package dev.assay.suites;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;

/** Options as a spec gives them. */
public final class Yaml {
    private Yaml() {}

    public static ObjectNode mapping(String text) {
        return (ObjectNode) Documents.parse(text, "test");
    }
}
