package dev.assay.scoring.alerts;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.Topic;
import dev.assay.contracts.alert.Alert;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.webhooks.Webhooks;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Gives work a schedule's {@link Monitor} under its lock, and commits what follows with the alerts' events. */
@Singleton
class Monitors {
    private final Webhooks webhooks;

    Monitors(Webhooks webhooks) {
        this.webhooks = webhooks;
    }

    /** Refuses a name that no schedule has ever had. */
    static Uni<Void> require(Tx tx, String schedule) {
        Names.require("schedule name", schedule);
        return tx.list("select schedule from scoring.monitor", row -> row.text(0))
                .invoke(names -> {
                    if (!names.contains(schedule)) {
                        throw new NotFoundException(
                                BadInput.unknown("schedule", schedule, names).getMessage());
                    }
                })
                .replaceWithVoid();
    }

    Uni<Void> change(Tx tx, String schedule, Function<Monitor, Uni<?>> work) {
        return tx.one(
                        "select memory, clock_timestamp() from scoring.monitor where schedule = $1 for update",
                        row -> Map.entry(
                                row.orNull(0, String.class) == null
                                        ? Monitor.Memory.NONE
                                        : row.json(0, Monitor.Memory.class),
                                row.get(1, OffsetDateTime.class).toInstant().truncatedTo(ChronoUnit.MILLIS)),
                        schedule)
                .chain(stored -> AlertTable.open(tx, schedule).chain(open -> {
                    Ledger ledger = new Ledger(schedule, open, stored.getValue());
                    Monitor monitor = new Monitor(stored.getKey(), ledger);
                    Set<String> needed = monitor.runsNeeded();
                    return work.apply(monitor)
                            .chain(() -> Loops.each(ledger.events(), alert -> announce(tx, alert)))
                            .chain(() -> KeptScores.drop(tx, schedule, monitor.noLongerNeeds(needed)))
                            .chain(() -> tx.execute(
                                    "update scoring.monitor set memory = $2 where schedule = $1",
                                    schedule,
                                    Json.write(monitor.memory())));
                }));
    }

    private Uni<Void> announce(Tx tx, Alert alert) {
        tx.publish(Event.of(Topic.ALERTS, alert.schedule(), Alert.eventId(alert.alert(), alert.sequence()), alert));
        return AlertTable.save(tx, alert).chain(() -> webhooks.owe(tx, alert));
    }
}
