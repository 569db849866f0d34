package dev.assay.contracts.score;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.Ids;
import java.util.List;
import java.util.Map;

/**
 * {@code assay.metric.v1}: the metrics of one subject and variant. Order is not promised; the highest sequence wins,
 * and the final event has the highest.
 */
public record MetricEvent(
        String run,
        String suite,
        Map<String, String> labels,
        String subject,
        String variant,
        long sequence,
        @JsonProperty("final") boolean isFinal,
        List<Metric> metrics,
        List<Finding> findings) {
    /** The CloudEvent's. */
    public String id() {
        return Ids.of(run, subject, variant, sequence);
    }
}
