package dev.assay.scoring.metrics;

import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import java.util.List;

/** All that is reported of one subject and variant. */
record Summary(List<Metric> metrics, List<Finding> findings) {
    static final Summary NONE = new Summary(List.of(), List.of());
}
