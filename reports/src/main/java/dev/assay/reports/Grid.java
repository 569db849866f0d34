package dev.assay.reports;

import dev.assay.contracts.score.Metric;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Metrics side by side: a row for each label, a column for each variant, and each value over its interval. */
final class Grid {
    private static final int GAP = 2;

    private final Map<String, Map<String, Metric>> rows = new LinkedHashMap<>();
    private final List<String> variants;

    Grid(List<Metric> metrics, Function<Metric, String> label, List<String> variantOrder) {
        metrics.forEach(metric -> rows.computeIfAbsent(label.apply(metric), unused -> new HashMap<>())
                .put(metric.variant(), metric));
        variants = variantOrder.stream()
                .filter(variant ->
                        metrics.stream().anyMatch(metric -> metric.variant().equals(variant)))
                .toList();
    }

    /** As many tables as the width needs. A variant that lacks a metric has a blank there. */
    List<Table> tables(String title, String heading) {
        int labels = rows.keySet().stream().mapToInt(Text::width).max().orElse(0);
        int room = Report.WIDTH - GAP - Math.min(labels, Report.WIDTH / 3);
        List<Table> tables = new ArrayList<>();
        List<String> columns = new ArrayList<>();
        int used = 0;
        for (String variant : variants) {
            int width = GAP + width(variant);
            if (used + width > room && !columns.isEmpty()) {
                tables.add(table(tables.isEmpty() ? title : "", heading, columns));
                columns.clear();
                used = 0;
            }
            columns.add(variant);
            used += width;
        }
        tables.add(table(tables.isEmpty() ? title : "", heading, columns));
        return tables;
    }

    private int width(String variant) {
        return rows.values().stream()
                .flatMap(row -> Stream.ofNullable(row.get(variant)))
                .flatMap(metric -> Stream.of(variant, Figures.value(metric.value()), Figures.span(metric)))
                .mapToInt(Text::width)
                .max()
                .orElseThrow();
    }

    private Table table(String title, String heading, List<String> columns) {
        Table table =
                new Table(Stream.concat(Stream.of(heading), columns.stream().map(variant -> ">" + Text.line(variant)))
                        .toArray(String[]::new));
        table.group(title.isEmpty() ? "(continued)" : title);
        rows.forEach((label, row) -> {
            if (columns.stream().anyMatch(row::containsKey)) {
                table.row(cells(label, row, columns, metric -> Figures.value(metric.value())));
            }
            if (columns.stream().map(row::get).anyMatch(metric -> metric != null && metric.low() != null)) {
                table.row(cells("", row, columns, Figures::span));
            }
        });
        return table;
    }

    private static String[] cells(
            String label, Map<String, Metric> row, List<String> columns, Function<Metric, String> cell) {
        return Stream.concat(
                        Stream.of(label),
                        columns.stream()
                                .map(variant -> Optional.ofNullable(row.get(variant))
                                        .map(cell)
                                        .orElse("")))
                .toArray(String[]::new);
    }
}
