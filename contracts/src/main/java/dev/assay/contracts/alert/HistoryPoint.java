package dev.assay.contracts.alert;

import dev.assay.contracts.comparison.Verdict;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One metric of one scheduled run, over the whole corpus and with its 95% interval. It outlives the run.
 *
 * @param at when the tick was due
 * @param change only for a metric that alerts watch, once it has a reference
 * @param visibleFall only for a watched metric on fresh corpora: how large a fall the next run would raise an alert
 *     for, about nine times in ten. Absent when the clusters are too few to see any
 * @param newReference why this run is not compared with earlier ones, if it starts a new reference
 * @param verdict that of the run's own gate
 * @param stoppedEarly true if that gate left it a sample, and otherwise absent
 */
public record HistoryPoint(
        String schedule,
        long tick,
        Instant at,
        String run,
        String corpus,
        String subject,
        String variant,
        String metric,
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high,
        long n,
        long errors,
        boolean watched,
        @Nullable Change change,
        @Nullable Double visibleFall,
        @Nullable String newReference,
        @Nullable Verdict verdict,
        @Nullable Boolean stoppedEarly) {}
