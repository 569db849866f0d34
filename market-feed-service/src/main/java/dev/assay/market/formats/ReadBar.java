package dev.assay.market.formats;

import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.Origin;
import org.jspecify.annotations.Nullable;

/** A bar as a file gave it. */
public record ReadBar(Origin origin, Bar bar, @Nullable String sector) {}
