package dev.assay.reports;

import dev.assay.contracts.score.Metric;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How the slices of a metric are named, ordered and listed. */
final class Slices {
    static final int MOST = 30;

    /** By tag and then by value, with step 2 before step 10. */
    static final Comparator<Metric> ORDER = Comparator.comparing(Slices::tags)
            .thenComparingInt(
                    metric -> values(metric).matches("\\d+") ? values(metric).length() : Integer.MAX_VALUE)
            .thenComparing(Slices::values);

    private Slices() {}

    static String label(Metric metric) {
        return tags(metric) + ": " + values(metric);
    }

    /** One line for each tag, or combination of tags. */
    static List<String> lines(List<Metric> slices) {
        return slices.stream()
                .sorted(ORDER)
                .collect(Collectors.groupingBy(Slices::tags, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(tags -> "by " + tags.getKey() + ": " + compactly(tags.getValue()))
                .toList();
    }

    private static String compactly(List<Metric> slices) {
        List<String> figures = slices.stream()
                .map(metric -> Figures.value(metric.value()))
                .distinct()
                .toList();
        if (slices.size() > 1 && figures.size() == 1) {
            return figures.get(0) + " in all " + slices.size();
        }
        return slices.stream()
                        .limit(MOST)
                        .map(metric -> values(metric) + "=" + Figures.value(metric.value()))
                        .collect(Collectors.joining(", "))
                + (slices.size() > MOST ? ", and " + (slices.size() - MOST) + " more under --json" : "");
    }

    private static String tags(Metric metric) {
        return String.join("/", new TreeMap<>(metric.slice()).keySet());
    }

    private static String values(Metric metric) {
        return String.join("/", new TreeMap<>(metric.slice()).values());
    }
}
