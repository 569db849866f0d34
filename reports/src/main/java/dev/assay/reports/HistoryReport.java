package dev.assay.reports;

import dev.assay.contracts.alert.Change;
import dev.assay.contracts.alert.HistoryPoint;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A schedule's metrics, a group for each, with the newest run first. */
public final class HistoryReport {
    private HistoryReport() {}

    public static String text(List<HistoryPoint> points) {
        Map<String, List<HistoryPoint>> series = points.stream()
                .sorted(Comparator.comparing(HistoryPoint::subject)
                        .thenComparing(HistoryPoint::variant)
                        .thenComparing(
                                Comparator.comparingLong(HistoryPoint::tick).reversed())
                        .thenComparing(point -> point.metric().matches("(error|invalid)_rate"))
                        .thenComparing(HistoryPoint::metric))
                .collect(Collectors.groupingBy(HistoryReport::title, LinkedHashMap::new, Collectors.toList()));
        Table table = new Table(">tick", "at", "run", ">value", ">95% interval", ">n", ">worse by", ">99% interval");
        series.forEach((title, runs) -> {
            table.group(title + reach(runs.get(0)));
            runs.forEach(point -> row(table, point));
        });
        List<String> restarts = points.stream()
                .filter(point -> point.newReference() != null)
                .map(point -> "Tick " + point.tick() + " starts a new reference, because " + point.newReference() + ".")
                .distinct()
                .toList();
        return table.text(Integer.MAX_VALUE)
                + (restarts.isEmpty() ? "" : "\n\n" + new Lines("Notes", restarts).text(Report.WIDTH));
    }

    private static String reach(HistoryPoint latest) {
        Double visible = latest.visibleFall();
        if (visible != null) {
            return ": a run can see it get worse by " + Figures.value(visible);
        }
        return latest.change() != null && latest.change().low() == null
                ? ": it has no interval, so no fall can raise an alert; the run needs more clusters"
                : "";
    }

    private static String title(HistoryPoint point) {
        return point.metric() + " of " + point.subject()
                + (point.variant().equals("default") ? "" : " (" + point.variant() + ")");
    }

    private static void row(Table table, HistoryPoint point) {
        Change change = point.change();
        table.row(
                Long.toString(point.tick()),
                Text.minute(point.at()),
                point.run()
                        + (point.verdict() == null ? "" : " " + point.verdict().word())
                        + (point.stoppedEarly() == null ? "" : " (sample)"),
                Figures.value(point.value()),
                interval(point.low(), point.high()),
                Text.count(point.n()),
                Figures.value(change == null ? null : change.loss()),
                change == null ? Figures.NONE : interval(change.low(), change.high()));
    }

    private static String interval(@Nullable Double low, @Nullable Double high) {
        return low == null || high == null ? Figures.NONE : Figures.value(low) + " to " + Figures.value(high);
    }
}
