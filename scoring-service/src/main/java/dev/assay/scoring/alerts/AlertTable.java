package dev.assay.scoring.alerts;

import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.alert.Alert;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.NotFoundException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every alert, as its latest event has it. */
final class AlertTable {
    private AlertTable() {}

    static Uni<Void> save(Tx tx, Alert alert) {
        return tx.execute("""
                insert into scoring.alert (id, schedule, state, body) values ($1, $2, $3, $4)
                on conflict (id) do update set state = $3, body = $4""", alert.alert(), alert.schedule(), alert.state().name(), Json.write(alert));
    }

    static Uni<Alert> find(Tx tx, String id) {
        return tx.first(
                        "select body from scoring.alert where id = $1",
                        row -> row.json(0, Alert.class),
                        Names.require("alert", id))
                .map(found -> found.orElseThrow(
                        () -> new NotFoundException("unknown alert '" + id + "'; see ./assay alerts --all")));
    }

    static Uni<List<Alert>> open(Tx tx, @Nullable String schedule) {
        return newest(tx, schedule, Alert.State.RAISED, Long.MAX_VALUE, Long.MAX_VALUE)
                .map(rows -> rows.stream().map(Map.Entry::getValue).toList());
    }

    /** Each with its number. */
    static Uni<List<Map.Entry<Long, Alert>>> newest(
            Tx tx, @Nullable String schedule, Alert.@Nullable State state, long before, long limit) {
        return tx.list(
                """
                select number, body from scoring.alert
                where ($1::text is null or schedule = $1) and ($2::text is null or state = $2) and number < $3
                order by number desc limit $4""",
                row -> Map.entry(row.number(0), row.json(1, Alert.class)),
                schedule,
                state == null ? null : state.name(),
                before,
                limit);
    }
}
