package dev.assay.contracts.source;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a study of imported or simulated data found. It involves no subject.
 *
 * @param verdict one word, such as {@code causal} or {@code not-causal}
 * @param conclusion the verdict and its grounds, for people
 */
public record StudyResult(
        String study,
        boolean synthetic,
        String verdict,
        String conclusion,
        Map<String, Long> counts,
        List<Figure> estimates,
        List<Diagnostic> diagnostics,
        List<String> notes) {

    /** With its 95% interval, unless the clusters are too few for one. */
    public record Figure(
            String name,
            double value,
            @Nullable Double low,
            @Nullable Double high) {}

    /** Its value is null when it could not be worked out, which fails it. */
    public record Diagnostic(
            String name, boolean passed, @Nullable Double value, String text) {}
}
