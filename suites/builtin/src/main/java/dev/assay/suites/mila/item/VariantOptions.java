package dev.assay.suites.mila.item;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.mila.evidence.Part;
import dev.assay.suites.mila.evidence.Withheld;
import org.jspecify.annotations.Nullable;

/** What a variant may say. */
public record VariantOptions(@Nullable Mode mode, @Nullable Withheld withhold) {
    public enum Mode {
        @JsonProperty("end-to-end")
        END_TO_END,
        @JsonProperty("stage-wise")
        STAGE_WISE
    }

    public static VariantOptions of(Variant variant) {
        return variant.read(VariantOptions.class);
    }

    public boolean stageWise() {
        return mode == Mode.STAGE_WISE;
    }

    public boolean withholds(Part part) {
        return withhold != null && withhold.parts().contains(part);
    }
}
