package dev.assay.run.datasets;

import dev.assay.contracts.BadInput;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.source.Uploads;
import dev.assay.run.datasets.preparation.Preparation;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a request asks for its questions to be prepared. */
public record PreparationQuery(
        @RestQuery List<String> input,
        @RestQuery @Nullable String target,
        @RestQuery @Nullable String mask,
        @RestQuery @Nullable String dedupe,
        @RestQuery @Nullable String groups) {
    static final String TERMS = "terms";
    static final String REVIEWS = "reviews";

    Preparation.Options with(Uploads uploads) {
        if (mask != null && !List.of("true", "false").contains(mask)) {
            throw new BadInput("mask must be true or false, not '" + mask + "'");
        }
        return new Preparation.Options(
                input,
                target,
                "true".equals(mask),
                uploads.named(TERMS),
                QueryParameters.parse("dedupe", dedupe, "a number", Double::valueOf),
                uploads.named(REVIEWS),
                QueryParameters.parse("groups", groups, "a whole number", Integer::valueOf));
    }
}
