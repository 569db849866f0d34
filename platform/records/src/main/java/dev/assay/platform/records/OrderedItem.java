package dev.assay.platform.records;

import java.util.Map;

/**
 * One of a run's items, as they are listed in the order in which it takes them.
 *
 * @param tags empty unless they are asked for
 */
public record OrderedItem(String item, String cluster, Map<String, String> tags) {}
