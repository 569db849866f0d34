package dev.assay.platform.storage;

import dev.assay.contracts.Json;
import java.util.Collection;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns a list into arrays, one a column, so that {@code unnest} can write a whole batch in one statement. */
public final class Columns {
    private Columns() {}

    public static <T> String[] texts(Collection<T> rows, Function<T, @Nullable String> column) {
        return rows.stream().map(column).toArray(String[]::new);
    }

    public static <T> String[] jsons(Collection<T> rows, Function<T, Object> column) {
        return texts(rows, row -> Json.write(column.apply(row)));
    }

    public static <T> Long[] numbers(Collection<T> rows, ToLongFunction<T> column) {
        return rows.stream().map(column::applyAsLong).toArray(Long[]::new);
    }
}
