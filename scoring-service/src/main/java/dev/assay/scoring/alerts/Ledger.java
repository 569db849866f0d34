package dev.assay.scoring.alerts;

import dev.assay.contracts.Ids;
import dev.assay.contracts.alert.Alert;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A schedule's open alerts, at most one about each matter, and the events of raising and clearing them. */
final class Ledger {
    private static final int ID_DIGITS = 11;

    private final String schedule;
    private final Instant now;
    private final List<Alert> open;
    private final List<Alert> events = new ArrayList<>();

    /** What an alert is about. */
    record Matter(
            Alert.Kind kind,
            @Nullable String subject,
            @Nullable String variant,
            @Nullable String metric) {

        /** A no-go of a run's own gate, which may be about any of its metrics. */
        static final Matter GATE = ofRuns(Alert.Kind.METRIC_FELL);

        static Matter of(Alert alert) {
            return new Matter(alert.kind(), alert.subject(), alert.variant(), alert.metric());
        }

        static Matter of(Alert.Kind kind, Series series) {
            return new Matter(kind, series.subject(), series.variant(), series.metric());
        }

        static Matter ofRuns(Alert.Kind kind) {
            return new Matter(kind, null, null, null);
        }

        static Matter ofModel(String subject) {
            return new Matter(Alert.Kind.MODEL_CHANGED, subject, null, null);
        }

        boolean isAbout(Series series) {
            return equals(of(kind, series));
        }
    }

    Ledger(String schedule, List<Alert> open, Instant now) {
        this.schedule = schedule;
        this.open = new ArrayList<>(open);
        this.now = now;
    }

    List<Alert> open() {
        return List.copyOf(open);
    }

    List<Alert> events() {
        return List.copyOf(events);
    }

    Optional<Alert> find(Matter matter) {
        return open.stream().filter(alert -> Matter.of(alert).equals(matter)).findFirst();
    }

    /** Does nothing while an alert about the matter is open. */
    void raise(Matter matter, String suite, Map<String, String> labels, Alert.Evidence evidence) {
        if (find(matter).isEmpty()) {
            Alert alert = new Alert(
                    "a" + Ids.of(schedule, matter, evidence, now).substring(0, ID_DIGITS),
                    1,
                    Alert.State.RAISED,
                    matter.kind(),
                    schedule,
                    suite,
                    labels,
                    matter.subject(),
                    matter.variant(),
                    matter.metric(),
                    Summaries.raised(matter, evidence),
                    now,
                    evidence,
                    null,
                    null,
                    null);
            open.add(alert);
            events.add(alert);
        }
    }

    void clear(Predicate<Matter> matters, Alert.Resolution resolution, Alert.@Nullable Evidence recovery) {
        clear(matters, resolution, recovery, alert -> Summaries.cleared(alert, resolution, recovery));
    }

    void clearForNewReference(Predicate<Matter> matters, String why) {
        clear(matters, Alert.Resolution.SCHEDULE_CHANGED, null, alert -> Summaries.newReference(alert, why));
    }

    private void clear(
            Predicate<Matter> matters,
            Alert.Resolution resolution,
            Alert.@Nullable Evidence recovery,
            Function<Alert, String> summary) {
        for (Alert alert : open()) {
            if (matters.test(Matter.of(alert))) {
                open.remove(alert);
                events.add(new Alert(
                        alert.alert(),
                        2,
                        Alert.State.CLEARED,
                        alert.kind(),
                        schedule,
                        alert.suite(),
                        alert.labels(),
                        alert.subject(),
                        alert.variant(),
                        alert.metric(),
                        summary.apply(alert),
                        alert.raisedAt(),
                        alert.evidence(),
                        now,
                        resolution,
                        recovery));
            }
        }
    }
}
