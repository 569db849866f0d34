package dev.assay.contracts;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One page of a long listing. Pass {@code next} as the {@code after} parameter; the last page has none. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** From rows that come with their numbers, read with a limit of one more than the page's size. */
    public static <T> Page<T> of(List<Map.Entry<Long, T>> rows, int size) {
        return new Page<>(
                rows.stream().limit(size).map(Map.Entry::getValue).toList(),
                rows.size() > size ? rows.get(size - 1).getKey().toString() : null);
    }
}
