package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Change;
import java.util.List;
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
 */
record Level(
        Series series,
        String basis,
        List<Reading> reference,
        List<Reading> better,
        List<Reading> fallen,
        double alertedLoss,
        Reading latest) {

    /** One lucky run makes a poor reference, and a longer start would take a slide in. */
    private static final int RUNS = 3;

    /** A loss of exactly the threshold counts, whatever the rounding of its sums. */
    private static final double ROUNDING = 1e-9;

    enum Event {
        NONE,
        FELL,
        FELL_FURTHER,
        RECOVERED
    }

    record Step(Level level, Event event, @Nullable Change change) {}

    static Level first(Series series, String basis, Reading reading) {
        return new Level(series, basis, List.of(reading), List.of(), List.of(), 0, reading);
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
    Step next(Reading reading, Function<List<Reading>, Optional<Change>> comparison) {
        Change change = comparison.apply(reference).orElse(null);
        if (fallen.isEmpty()) {
            return whileSound(reading, change);
        }
        Optional<Change> sinceFall = comparison.apply(fallen);
        if (change != null && isWorse(change)) {
            return sinceFall.filter(Level::isWorse).isPresent()
                    ? fall(reading, change, Event.FELL_FURTHER)
                    : new Step(with(reference, List.of(), joined(fallen, reading), reading), Event.NONE, change);
        }
        return change != null && hasRecovered(change, sinceFall, reading)
                ? new Step(with(reference, List.of(), List.of(), reading), Event.RECOVERED, change)
                : new Step(with(reference, List.of(), fallen, reading), Event.NONE, change);
    }

    private Step whileSound(Reading reading, @Nullable Change change) {
        if (change != null && isWorse(change)) {
            return fall(reading, change, Event.FELL);
        }
        if (change == null || !isBetter(change)) {
            return new Step(with(joined(reference, reading), List.of(), List.of(), reading), Event.NONE, change);
        }
        List<Reading> streak = joined(better, reading);
        return new Step(
                streak.size() == RUNS
                        ? with(streak, List.of(), List.of(), reading)
                        : with(reference, streak, List.of(), reading),
                Event.NONE,
                change);
    }

    private Step fall(Reading reading, Change change, Event event) {
        return new Step(
                new Level(series, basis, reference, List.of(), List.of(reading), change.loss(), reading),
                event,
                change);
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
        return new Level(series, basis, newReference, newBetter, newFallen, alertedLoss, reading);
    }

    private static boolean isWorse(Change change) {
        return change.loss() >= change.threshold() - ROUNDING && change.low() != null && change.low() > 0;
    }

    private static boolean isBetter(Change change) {
        return -change.loss() >= change.threshold() - ROUNDING && change.high() != null && change.high() < 0;
    }

    private static List<Reading> joined(List<Reading> readings, Reading reading) {
        List<Reading> all = Stream.concat(readings.stream(), Stream.of(reading)).toList();
        int best = all.stream().mapToInt(Reading::fitness).max().orElseThrow();
        return all.stream().filter(each -> each.fitness() == best).limit(RUNS).toList();
    }
}
