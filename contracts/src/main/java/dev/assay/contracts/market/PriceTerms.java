package dev.assay.contracts.market;

import dev.assay.calendars.Interval;
import org.jspecify.annotations.Nullable;

/**
 * What the bars of one version of a source are. All of them have the same interval.
 *
 * @param adjusted absent when it was not declared
 */
public record PriceTerms(Interval interval, @Nullable Adjustment adjusted) {}
