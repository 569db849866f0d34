package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Change;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one watched series stands. Its reference is its first three sound runs, and moves only up, or when a person
 * accepts a fall. So neither a lasting fall nor a slow slide can become the norm.
 *
 * @param basis stands for all in the spec that decides what the series measures
 * @param better the latest runs, if each was clearly better than the reference
 * @param fallen the first runs of a fall whose alert is open; a further fall is measured against them
 * @param alertedLoss the loss that raised that alert
 * @param alertedSlice the slice in which it was, unless it was in the whole
 */
record Level(
        Series series,
        String basis,
        List<Reading> reference,
        List<Reading> better,
        List<Reading> fallen,
        double alertedLoss,
        @Nullable Map<String, String> alertedSlice,
        Reading latest) {

    /** One lucky run makes a poor reference, and a longer start would take a slide in. */
    private static final int RUNS = 3;

    enum Event {
        NONE,
        FELL,
        FELL_FURTHER,
        RECOVERED
    }

    /** @param cause the part of the change that the event rests on */
    record Step(
            Level level,
            Event event,
            @Nullable SlicedChange change,
            @Nullable Change cause) {
        static Step quiet(Level level, @Nullable SlicedChange change) {
            return new Step(level, Event.NONE, change, null);
        }
    }

    static Level first(Series series, String basis, Reading reading) {
        return new Level(series, basis, List.of(reading), List.of(), List.of(), 0, null, reading);
    }

    /** The groups of runs that the next one will be compared with. */
    List<List<Reading>> standards() {
        return fallen.isEmpty() ? List.of(reference) : List.of(reference, fallen);
    }

    /** The runs whose scores may still be needed. */
    Stream<String> runs() {
        return Stream.of(reference, better, fallen, List.of(latest))
                .flatMap(List::stream)
                .map(Reading::run);
    }

    Level accepted() {
        return first(series, basis, latest);
    }

    /** The comparison of the new run with one of {@link #standards} is empty if they have no item in common. */
    Step next(Reading reading, Function<List<Reading>, Optional<SlicedChange>> comparison) {
        SlicedChange change = comparison.apply(reference).orElse(null);
        if (fallen.isEmpty()) {
            return whileSound(reading, change);
        }
        Optional<SlicedChange> sinceFall = comparison.apply(fallen);
        if (change != null && change.fall().isPresent()) {
            return sinceFall.flatMap(SlicedChange::fall).isPresent()
                    ? fall(reading, change, Event.FELL_FURTHER)
                    : Step.quiet(with(reference, List.of(), joined(fallen, reading), reading), change);
        }
        return change != null
                        && hasRecovered(
                                change.in(alertedSlice), sinceFall.map(since -> since.in(alertedSlice)), reading)
                ? new Step(
                        with(reference, List.of(), List.of(), reading),
                        Event.RECOVERED,
                        change,
                        change.in(alertedSlice))
                : Step.quiet(with(reference, List.of(), fallen, reading), change);
    }

    private Step whileSound(Reading reading, @Nullable SlicedChange change) {
        if (change != null && change.fall().isPresent()) {
            return fall(reading, change, Event.FELL);
        }
        if (change == null || !change.isBetter()) {
            return Step.quiet(with(joined(reference, reading), List.of(), List.of(), reading), change);
        }
        List<Reading> streak = joined(better, reading);
        return Step.quiet(
                streak.size() == RUNS
                        ? with(streak, List.of(), List.of(), reading)
                        : with(reference, streak, List.of(), reading),
                change);
    }

    private Step fall(Reading reading, SlicedChange change, Event event) {
        Change cause = change.fall().orElseThrow();
        return new Step(
                new Level(series, basis, reference, List.of(), List.of(reading), cause.loss(), cause.slice(), reading),
                event,
                change,
                cause);
    }

    /** It takes evidence to clear an alert too, or a fall near the threshold would come and go with the noise. */
    private boolean hasRecovered(Change change, Optional<Change> sinceFall, Reading reading) {
        boolean rose = sinceFall.map(Change::high).filter(most -> most < 0).isPresent();
        Double high = change.high();
        return high == null
                ? change.loss() <= 0 && reading.missing() == 0
                : change.loss() < Math.min(alertedLoss / 2, change.threshold()) && (high < alertedLoss || rose);
    }

    private Level with(List<Reading> newReference, List<Reading> newBetter, List<Reading> newFallen, Reading reading) {
        return new Level(series, basis, newReference, newBetter, newFallen, alertedLoss, alertedSlice, reading);
    }

    private static List<Reading> joined(List<Reading> readings, Reading reading) {
        List<Reading> all = Stream.concat(readings.stream(), Stream.of(reading)).toList();
        int best = all.stream().mapToInt(Reading::fitness).max().orElseThrow();
        return all.stream().filter(each -> each.fitness() == best).limit(RUNS).toList();
    }
}
