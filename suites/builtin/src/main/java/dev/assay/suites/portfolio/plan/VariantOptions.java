package dev.assay.suites.portfolio.plan;

import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Presentation;
import org.jspecify.annotations.Nullable;

public record VariantOptions(
        @Nullable Boolean masked,
        @Nullable Boolean news,
        @Nullable Boolean costs) implements Presentation {
    public static VariantOptions of(Variant variant) {
        return variant.read(VariantOptions.class);
    }

    public boolean hasCosts() {
        return !Boolean.FALSE.equals(costs);
    }

    public boolean isFreeTwinOf(VariantOptions other) {
        return !hasCosts() && isMasked() == other.isMasked() && showsNews() == other.showsNews();
    }
}
