package dev.assay.reports;

import dev.assay.contracts.score.Metric;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Metrics that have slices and no value for the whole corpus: counts in a matrix, or figures for each cluster. */
final class Breakdowns {
    private Breakdowns() {}

    /** The metrics are of one subject and variant, which the title names. */
    static List<Block> of(List<Metric> metrics, String title) {
        Set<String> whole = metrics.stream()
                .filter(metric -> metric.slice().isEmpty())
                .map(Metric::metric)
                .collect(Collectors.toSet());
        Map<String, List<Metric>> matrices = new LinkedHashMap<>();
        Map<String, List<Metric>> lists = new LinkedHashMap<>();
        for (Metric metric : metrics) {
            if (metric.slice().size() == 2 && !whole.contains(metric.metric())) {
                matrices.computeIfAbsent(metric.metric(), unused -> new ArrayList<>())
                        .add(metric);
            } else if (metric.slice().size() == 1) {
                lists.computeIfAbsent(tags(metric).get(0), unused -> new ArrayList<>())
                        .add(metric);
            }
        }
        List<Block> blocks = new ArrayList<>();
        matrices.forEach((name, cells) -> {
            List<String> tags = tags(cells.get(0));
            blocks.add(table(
                    title + ", " + name,
                    tags.get(0) + " \\ " + tags.get(1),
                    cells,
                    cell -> value(cell, 0),
                    cell -> value(cell, 1),
                    cell -> cell.value() == null ? Figures.NONE : Text.count(Math.round(cell.value()))));
        });
        lists.forEach((tag, cells) -> {
            if (cells.stream().anyMatch(cell -> !whole.contains(cell.metric()))) {
                blocks.add(table(
                        title + ", by " + tag,
                        tag,
                        cells,
                        cell -> value(cell, 0),
                        Metric::metric,
                        cell -> Figures.value(cell.value())));
            }
        });
        return blocks;
    }

    private static Table table(
            String title,
            String corner,
            List<Metric> cells,
            Function<Metric, String> row,
            Function<Metric, String> column,
            Function<Metric, String> text) {
        Map<String, Map<String, String>> rows = new LinkedHashMap<>();
        cells.forEach(cell -> rows.computeIfAbsent(row.apply(cell), unused -> new HashMap<>())
                .put(column.apply(cell), text.apply(cell)));
        List<String> columns = cells.stream().map(column).distinct().toList();
        Table table =
                new Table(Stream.concat(Stream.of(corner), columns.stream().map(name -> ">" + Text.line(name)))
                        .toArray(String[]::new));
        table.group(title + (rows.size() > Slices.MOST ? ", the first " + Slices.MOST + " (more under --json)" : ""));
        rows.entrySet().stream()
                .limit(Slices.MOST)
                .forEach(each -> table.row(Stream.concat(
                                Stream.of(each.getKey()),
                                columns.stream().map(name -> each.getValue().getOrDefault(name, Figures.NONE)))
                        .toArray(String[]::new)));
        return table;
    }

    private static List<String> tags(Metric metric) {
        return List.copyOf(new TreeMap<>(metric.slice()).keySet());
    }

    private static String value(Metric metric, int tag) {
        return List.copyOf(new TreeMap<>(metric.slice()).values()).get(tag);
    }
}
