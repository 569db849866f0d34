package dev.assay.market.formats;

import dev.assay.contracts.market.Action;
import dev.assay.platform.tables.Origin;

/** A split or a dividend as a file gave it. */
public record ReadAction(Origin origin, Action action) {}
