package dev.assay.contracts.corpus;

import java.util.Map;

/** An item as a corpus lists it. */
public record ItemRow(String id, String cluster, Map<String, String> tags, String scorer) {}
