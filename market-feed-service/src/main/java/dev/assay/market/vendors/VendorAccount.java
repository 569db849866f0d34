package dev.assay.market.vendors;

import org.jspecify.annotations.Nullable;

/** A quota at a vendor. Feeds that use one key share it. */
public record VendorAccount(
        String id, String name, int rpm, @Nullable Integer perDay) {}
