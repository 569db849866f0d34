package dev.assay.suites.convfinre.trial;

import dev.assay.contracts.run.Variant;
import dev.assay.suites.convfinre.item.PastStep;
import dev.assay.suites.stage.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a variant may set. */
public record VariantOptions(@Nullable Boolean history) {
    /** Throws {@link BadInput} for any other option. */
    public static boolean hasHistory(Variant variant) {
        return !Boolean.FALSE.equals(variant.read(VariantOptions.class).history());
    }

    /** The earlier steps that this variant shows, read as the given type. */
    static <T> List<T> pastSteps(Context context, Variant variant, Class<T> type) {
        return hasHistory(variant) ? context.all(PastStep.BLOCK, type) : List.of();
    }
}
