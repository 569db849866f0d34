package dev.assay.platform.records;

import com.fasterxml.jackson.databind.JsonNode;

/** A part with the facts that the suite's persona stage worked out, on its way to be put into words. */
public record Persona(PartRequest request, JsonNode facts) {}
