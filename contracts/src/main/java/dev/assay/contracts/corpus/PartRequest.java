package dev.assay.contracts.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Allowance;

/**
 * Asks for one part of a build. It is sent again when overdue.
 *
 * @param input what the suite's planner wrote for this part
 * @param allowance as it stood when the part was asked for
 */
public record PartRequest(String build, String suite, int part, JsonNode input, Allowance allowance) {
    public String id() {
        return build + "/" + part;
    }
}
