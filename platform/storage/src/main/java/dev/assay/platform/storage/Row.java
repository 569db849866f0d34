package dev.assay.platform.storage;

import dev.assay.contracts.Json;
import io.vertx.core.buffer.Buffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of a result, read by the position of its columns, from 0. */
public final class Row {
    private final Object[] values;

    Row(Object[] values) {
        this.values = values;
    }

    public String text(int column) {
        return get(column, String.class);
    }

    public long number(int column) {
        return get(column, Number.class).longValue();
    }

    public int integer(int column) {
        return Math.toIntExact(number(column));
    }

    public boolean flag(int column) {
        return get(column, Boolean.class);
    }

    /** Reads a text column that holds JSON. */
    public <T> T json(int column, Class<T> type) {
        return Json.read(text(column), type);
    }

    /** For {@link Pages#unpack}, which is better called off the event loop. */
    public Buffer page(int column) {
        return get(column, Buffer.class);
    }

    public <T> T get(int column, Class<T> type) {
        return Objects.requireNonNull(orNull(column, type), () -> "column " + column + " is null");
    }

    public <T> @Nullable T orNull(int column, Class<T> type) {
        return type.cast(values[column]);
    }
}
