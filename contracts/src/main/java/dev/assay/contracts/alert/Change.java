package dev.assay.contracts.alert;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a run stands against a schedule's reference.
 *
 * @param reference the metric of the reference runs; when paired, over the items that both sides have a score for
 * @param value the run's metric, over the same
 * @param loss how much worse the run is, whichever way the metric is better; negative if it is better
 * @param low the 99% interval of the loss, with {@code high}; absent when the clusters are too few
 * @param threshold the smallest loss that raises an alert
 * @param paired whether both sides ran the same items
 * @param referenceRuns they may have been deleted since
 * @param slice the tags of the items that it is about; absent for all. Its interval is widened for the number of slices
 */
public record Change(
        double reference,
        double value,
        double loss,
        @Nullable Double low,
        @Nullable Double high,
        double threshold,
        boolean paired,
        List<String> referenceRuns,
        @Nullable Map<String, String> slice) {}
