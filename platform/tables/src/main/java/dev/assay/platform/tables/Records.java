package dev.assay.platform.tables;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads flat records from a table or from JSON. */
public final class Records {
    private final InputFile file;
    private final List<Field> shared;
    private final List<Field> fields;
    private final Map<Field, Set<Dates.Order>> orders = new HashMap<>();

    private Records(InputFile file, List<Field> shared, List<Field> fields) {
        this.file = file;
        this.shared = shared;
        this.fields = fields;
    }

    /** Gives each record. {@code shared} are fields that an object around the rows may state for all of them. */
    public static void forEach(InputFile file, List<Field> shared, Consumer<Values> reader, Field... fields) {
        if (file.isJson()) {
            new Records(file, shared, List.of(fields)).readJson(reader);
        } else {
            TableFile.open(file, fields).forEach(reader::accept);
        }
    }

    private void readJson(Consumer<Values> reader) {
        JsonRows.forEach(
                file,
                fields,
                shared,
                (origin, row) -> reader.accept(JsonValues.flattened(origin, row, this::ordersOf)));
    }

    private Set<Dates.Order> ordersOf(Field field) {
        return orders.computeIfAbsent(
                field,
                unused -> Dates.NOTATION.stylesOf(
                        Dates.Order.class, texts -> readJson(row -> texts.accept(row.text(field)))));
    }
}
