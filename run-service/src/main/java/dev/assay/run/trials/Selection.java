package dev.assay.run.trials;

import dev.assay.suites.stage.Item;

/**
 * Some or all of a corpus's items, numbered from 0: in id order, or shuffled for a gate.
 *
 * @param build the build that holds the items
 */
public record Selection(String id, String build, long size, boolean isSample) {
    public Selection(String id, String build, long size) {
        this(id, build, size, false);
    }

    /** An item with its place in a selection. */
    public record Numbered(long ordinal, Item item) {}
}
