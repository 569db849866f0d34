package dev.assay.scoring.alerts;

import dev.assay.contracts.score.Metric;

/** One metric of one subject and variant, from run to run. */
record Series(String subject, String variant, String metric) {
    static Series of(Metric metric) {
        return new Series(metric.subject(), metric.variant(), metric.metric());
    }
}
