package dev.assay.platform.records;

import com.fasterxml.jackson.databind.JsonNode;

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
