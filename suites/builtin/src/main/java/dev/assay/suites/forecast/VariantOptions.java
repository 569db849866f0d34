package dev.assay.suites.forecast;

import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Presentation;
import org.jspecify.annotations.Nullable;

record VariantOptions(@Nullable Boolean masked, @Nullable Boolean news) implements Presentation {
    static VariantOptions of(Variant variant) {
        return variant.read(VariantOptions.class);
    }
}
