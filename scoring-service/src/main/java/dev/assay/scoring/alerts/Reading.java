package dev.assay.scoring.alerts;

import org.jspecify.annotations.Nullable;

/**
 * A metric as one run's report gives it, with its 95% interval.
 *
 * @param complete whether no trial was left out as an error
 */
record Reading(
        String run,
        double value,
        @Nullable Double low,
        @Nullable Double high,
        boolean complete) {}
