package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import dev.assay.scoring.webhooks.DeliveryTable;
import dev.assay.scoring.webhooks.Webhooks;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each schedule's latest metrics and open alerts, for Prometheus. They are read from the store, so replicas agree. */
@Startup
@Singleton
class Gauges {
    private static final Duration PERIOD = Duration.ofSeconds(5);

    /** Of all schedules together. Those that alerts watch come first. */
    private static final int MOST_METRICS = 2000;

    private final MeterRegistry meters;
    private final Webhooks webhooks;
    private final Map<Key, Gauge> registered = new HashMap<>();
    private volatile Map<Key, Double> values = Map.of();

    private enum Family {
        VALUE("assay.metric.value", "A metric of a schedule's latest run"),
        LOW("assay.metric.low", "The lower end of its 95% interval"),
        HIGH("assay.metric.high", "The upper end of its 95% interval"),
        MEASURED("assay.schedule.measured.timestamp.seconds", "When the tick that those metrics come from was due"),
        OPEN("assay.alerts.open", "Alerts that have been raised and not cleared"),
        FAILING("assay.webhook.failing", "Events that a webhook has not taken, and that are tried again");

        private final String meter;
        private final String description;

        Family(String meter, String description) {
            this.meter = meter;
            this.description = description;
        }
    }

    private record Key(Family family, Tags tags) {}

    Gauges(ScoringStore store, MeterRegistry meters, Webhooks webhooks, Jobs jobs) {
        this.meters = meters;
        this.webhooks = webhooks;
        jobs.every(
                PERIOD,
                "measuring the schedules",
                () -> store.transaction(this::read).invoke(this::show));
    }

    private Uni<Map<Key, Double>> read(Tx tx) {
        Map<Key, Double> found = new HashMap<>();
        return HistoryTable.latest(tx, MOST_METRICS)
                .invoke(points -> points.forEach(point -> add(point, found)))
                .chain(() -> tx.list("select schedule from scoring.monitor where active", row -> row.text(0)))
                .invoke(schedules -> schedules.forEach(schedule ->
                        List.of(Alert.Kind.values()).forEach(kind -> found.put(open(schedule, kind), 0.0))))
                .chain(() -> AlertTable.open(tx, null))
                .invoke(alerts ->
                        alerts.forEach(alert -> found.merge(open(alert.schedule(), alert.kind()), 1.0, Double::sum)))
                .chain(() -> DeliveryTable.failing(tx))
                .invoke(failing -> webhooks.names()
                        .forEach(name -> found.put(
                                new Key(Family.FAILING, Tags.of("webhook", name)),
                                failing.getOrDefault(name, 0L).doubleValue())))
                .replaceWith(found);
    }

    private static Key open(String schedule, Alert.Kind kind) {
        return new Key(Family.OPEN, Tags.of("schedule", schedule, "kind", kind.word()));
    }

    private static void add(HistoryPoint point, Map<Key, Double> found) {
        Tags schedule = Tags.of("schedule", point.schedule());
        Tags series = schedule.and("subject", point.subject(), "variant", point.variant(), "metric", point.metric());
        found.put(new Key(Family.MEASURED, schedule), (double) point.at().getEpochSecond());
        put(found, new Key(Family.VALUE, series), point.value());
        put(found, new Key(Family.LOW, series), point.low());
        put(found, new Key(Family.HIGH, series), point.high());
    }

    private static void put(Map<Key, Double> found, Key key, @Nullable Double value) {
        Optional.ofNullable(value).ifPresent(present -> found.put(key, present));
    }

    /** A series that goes on is never registered again, or a scrape in between would miss it. */
    private synchronized void show(Map<Key, Double> found) {
        for (Key key : List.copyOf(registered.keySet())) {
            if (!found.containsKey(key)) {
                meters.remove(Objects.requireNonNull(registered.remove(key)));
            }
        }
        values = found;
        found.keySet().forEach(key -> registered.computeIfAbsent(key, this::register));
    }

    private Gauge register(Key key) {
        return Gauge.builder(key.family().meter, () -> values.get(key))
                .description(key.family().description)
                .tags(key.tags())
                .register(meters);
    }
}
