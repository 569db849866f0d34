package dev.assay.run.corpora.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.corpus.AuditSection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** How many items have each value of each tag. */
final class TagCounts {
    private static final int MOST_LISTED = 30;
    private static final int MOST_LISTED_IF_EVEN = 8;
    /** A tag may have another value for every item. */
    private static final int MOST_COUNTED = 10_000;

    private static final Comparator<String> SHORTER_NUMBERS_FIRST = Comparator.<String>comparingInt(
                    value -> value.matches("\\d+") ? value.length() : Integer.MAX_VALUE)
            .thenComparing(Comparator.naturalOrder());

    private final Map<String, Map<String, Long>> counts = new TreeMap<>();
    private final Map<String, Long> uncounted = new HashMap<>();

    void add(Map<String, String> tags) {
        tags.forEach((tag, value) -> {
            Map<String, Long> values = counts.computeIfAbsent(tag, unused -> new HashMap<>());
            if (values.size() < MOST_COUNTED || values.containsKey(value)) {
                values.merge(value, 1L, Long::sum);
            } else {
                uncounted.merge(tag, 1L, Long::sum);
            }
        });
    }

    Optional<AuditSection> section() {
        List<List<JsonNode>> rows = new ArrayList<>();
        counts.forEach((tag, values) -> rows.addAll(rows(tag, values)));
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new AuditSection("Items by tag", List.of("tag", "value", "items"), rows, List.of()));
    }

    private List<List<JsonNode>> rows(String tag, Map<String, Long> values) {
        LongSummaryStatistics sizes =
                values.values().stream().mapToLong(Long::longValue).summaryStatistics();
        Long rest = uncounted.get(tag);
        if (rest != null) {
            return List.of(AuditSection.row(tag, "(over " + MOST_COUNTED + " values)", sizes.getSum() + rest));
        }
        boolean even = sizes.getMin() == sizes.getMax();
        if (values.size() > (even ? MOST_LISTED_IF_EVEN : MOST_LISTED)) {
            String each = sizes.getMin() + (even ? "" : " to " + sizes.getMax());
            return List.of(
                    AuditSection.row(tag, "(" + values.size() + " values, with " + each + " each)", sizes.getSum()));
        }
        return values.keySet().stream()
                .sorted(SHORTER_NUMBERS_FIRST)
                .map(value -> AuditSection.row(tag, value, values.get(value)))
                .toList();
    }
}
