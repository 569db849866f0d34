package dev.assay.suites.forecast;

import dev.assay.contracts.Documents;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Presentation;
import org.jspecify.annotations.Nullable;

record VariantOptions(@Nullable Boolean masked, @Nullable Boolean news) implements Presentation {
    static VariantOptions of(Variant variant) {
        return Documents.read(variant.options(), VariantOptions.class, "variant " + variant.name());
    }
}
