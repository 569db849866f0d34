package dev.assay.platform.source;

import dev.assay.contracts.BadInput;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.Origin;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table of imported rows, with the columns {@code source} and {@code origin} beside those given here, and a unique
 * index on the source and the keys. A row given twice is kept once; two that differ under one key are refused.
 */
public final class BulkTable<T> {
    private static final int BATCH_ROWS = 5_000;
    private static final int BATCH_CHARACTERS = 2_000_000;

    private final String table;
    private final Function<T, Origin> origin;
    private final BiFunction<T, String, String> conflict;
    private final List<Part<T>> parts = new ArrayList<>();

    /** @param conflict says what is wrong with a row, given the origin of the earlier one with its key */
    public BulkTable(String table, Function<T, Origin> origin, BiFunction<T, String, String> conflict) {
        this.table = "{schema}." + table;
        this.origin = origin;
        this.conflict = conflict;
    }

    /** Values travel as their {@code toString()}, which PostgreSQL casts to the type. */
    public BulkTable<T> key(String column, String type, Function<T, @Nullable Object> value) {
        parts.add(new Part<>(column, type, true, value));
        return this;
    }

    public BulkTable<T> value(String column, String type, Function<T, @Nullable Object> value) {
        parts.add(new Part<>(column, type, false, value));
        return this;
    }

    /** Runs the reader on a worker, and holds it up while each batch is written, so that memory stays bounded. */
    public Uni<Void> load(Tx tx, long source, Consumer<Consumer<T>> reader) {
        return Uni.createFrom().deferred(() -> {
            Batch batch = new Batch(tx, source, Vertx.currentContext());
            return Workers.call(() -> {
                        reader.accept(batch::add);
                        batch.flush();
                        return source;
                    })
                    .replaceWithVoid();
        });
    }

    /** A hash of the rows, whatever their order and origins. Hashing in 256 groups keeps each aggregate small. */
    public Uni<String> digest(Tx tx, long source) {
        return tx.one("""
                select encode(sha256(coalesce(string_agg(hash, '' order by hash), '')), 'hex') from (
                    select sha256(string_agg(hash, '' order by hash)) as hash from (
                        select sha256(convert_to(json_build_array(%s)::text, 'UTF8')) as hash
                        from %s where source = $1 offset 0) each_row
                    group by get_byte(hash, 0)) each_group
                """.formatted(join(parts, Part::column), table), row -> row.text(0), source);
    }

    private String insert() {
        return "insert into %s (source, origin, %s) select $1, given.origin, %s from %s on conflict do nothing"
                .formatted(table, join(parts, Part::column), join(parts, Part::given), given());
    }

    /** Lateral, because the planner knows nothing of a new source's rows and might scan them all for each batch. */
    private String firstConflict() {
        List<Part<T>> keys = parts.stream().filter(Part::key).toList();
        return """
                select given.place, kept.origin from %s,
                lateral (select * from %s where source = $1 and (%s) = (%s) limit 1) kept
                where row(%s) is distinct from row(%s) order by given.place limit 1
                """.formatted(
                        given(),
                        table,
                        join(keys, Part::column),
                        join(keys, Part::given),
                        join(parts, part -> "kept." + part.column()),
                        join(parts, Part::given));
    }

    private String given() {
        String arrays = IntStream.rangeClosed(2, parts.size() + 2)
                .mapToObj(n -> "$" + n + "::text[]")
                .collect(Collectors.joining(", "));
        return "unnest(%s) with ordinality as given (origin, %s, place)".formatted(arrays, join(parts, Part::column));
    }

    private String join(List<Part<T>> some, Function<Part<T>, String> sql) {
        return some.stream().map(sql).collect(Collectors.joining(", "));
    }

    private record Part<T>(String column, String type, boolean key, Function<T, @Nullable Object> value) {
        String given() {
            return "given." + column + "::" + type;
        }
    }

    private final class Batch {
        private final Tx tx;
        private final long source;
        private final Context context;
        private final List<T> rows = new ArrayList<>();
        private final List<String[]> texts = new ArrayList<>();
        private long characters;

        Batch(Tx tx, long source, Context context) {
            this.tx = tx;
            this.source = source;
            this.context = context;
        }

        void add(T row) {
            String[] cells = new String[parts.size() + 1];
            cells[0] = origin.apply(row).toString();
            for (int i = 0; i < parts.size(); i++) {
                Object value = parts.get(i).value().apply(row);
                if (value != null) {
                    cells[i + 1] = value.toString();
                    characters += cells[i + 1].length();
                }
            }
            rows.add(row);
            texts.add(cells);
            if (rows.size() >= BATCH_ROWS || characters >= BATCH_CHARACTERS) {
                flush();
            }
        }

        void flush() {
            Object[] parameters = new Object[parts.size() + 2];
            parameters[0] = source;
            for (int i = 0; i <= parts.size(); i++) {
                int column = i;
                parameters[i + 1] = Columns.texts(texts, cells -> cells[column]);
            }
            if (Workers.await(context, tx.update(insert(), parameters)) < rows.size()) {
                Workers.await(
                                context,
                                tx.first(
                                        firstConflict(),
                                        found -> refusal(rows.get(found.integer(0) - 1), found.text(1)),
                                        parameters))
                        .ifPresent(refusal -> {
                            throw refusal;
                        });
            }
            rows.clear();
            texts.clear();
            characters = 0;
        }

        private BadInput refusal(T row, String earlier) {
            return origin.apply(row).refuse(conflict.apply(row, earlier));
        }
    }
}
