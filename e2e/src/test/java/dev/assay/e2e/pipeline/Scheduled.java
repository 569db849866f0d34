package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.contracts.schedule.ScheduleInfo;
import dev.assay.contracts.schedule.Tick;
import dev.assay.testkit.Installation;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** One schedule, through the API. Its cron is for leap days, so that it ticks only when a test says so. */
record Scheduled(Api api, Installation installation, String name) {

    static Scheduled named(String name) {
        return new Scheduled(Stack.shared().api, Stack.shared().installation, name);
    }

    Scheduled apply(String spec, String more) {
        Api.body(tryToApply(spec, more));
        return this;
    }

    HttpResponse<String> tryToApply(String spec, String more) {
        return api.post("schedules", "{name: %s, cron: '0 0 29 2 *', spec: %s, %s}".formatted(name, spec, more));
    }

    HttpResponse<String> remove() {
        return Api.send(api.request("schedules/" + name).DELETE());
    }

    ScheduleInfo info() {
        return Json.read(Api.body(api.get("schedules/" + name)), ScheduleInfo.class);
    }

    Tick fire() {
        return Json.read(Api.body(api.post("schedules/" + name + "/ticks", "")), Tick.class);
    }

    /** Stands in for the passing of time: its next tick became due this long ago. */
    void dueSince(String interval) {
        update("update run.schedule set due = now() - ?::interval where name = ?", interval);
    }

    /** The statement takes the value, and then the schedule's name. */
    void update(String sql, String value) {
        try (Connection database = installation.openDatabase();
                PreparedStatement statement = database.prepareStatement(sql)) {
            statement.setString(1, value);
            statement.setString(2, name);
            assertThat(statement.executeUpdate()).isEqualTo(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Fires a tick, and waits until its run has been judged. */
    Tick measure() {
        Tick tick = fire();
        awaitHistoryOf(tick.tick());
        return tick;
    }

    void awaitHistoryOf(long tick) {
        until(() -> api.get("history/" + name).body(), history -> history.contains("\"tick\":" + tick + ","));
    }

    /** Oldest first. */
    List<Tick> awaitTicks(Tick.State... states) {
        return until(
                () -> oldestFirst("schedules/" + name + "/ticks", new TypeReference<Page<Tick>>() {}),
                ticks -> ticks.stream().map(Tick::state).toList().equals(List.of(states)));
    }

    List<HistoryPoint> history(String metric) {
        return oldestFirst("history/" + name + "?metric=" + metric, new TypeReference<>() {});
    }

    List<Alert> alerts() {
        return oldestFirst("alerts", new TypeReference<Page<Alert>>() {}).stream()
                .filter(alert -> alert.schedule().equals(name))
                .toList();
    }

    /** Waits until its alerts are these, each as its kind and then "open" or how it was cleared. */
    List<Alert> awaitAlerts(String... expected) {
        until(() -> alerts().stream().map(Scheduled::inBrief).toList(), List.of(expected)::equals);
        return alerts();
    }

    static <T> T until(Callable<T> reading, Predicate<T> condition) {
        return await().atMost(Api.PATIENCE).until(reading, condition);
    }

    private static String inBrief(Alert alert) {
        return alert.kind().word() + " "
                + (alert.resolution() == null
                        ? "open"
                        : Json.tree(alert.resolution()).asText());
    }

    private <T> List<T> oldestFirst(String path, TypeReference<Page<T>> type) {
        List<T> items = new ArrayList<>(Json.read(Api.body(api.get(path)), type).items());
        Collections.reverse(items);
        return items;
    }
}
