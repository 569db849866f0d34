package dev.assay.market.queries;

import dev.assay.calendars.Interval;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.platform.storage.Row;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Pages through stored bars and news. Imports and live feeds keep theirs in tables of one shape. */
public final class Facts {
    /** The columns that {@link #bar} reads, but for the last: when it became known, in milliseconds. */
    public static final String BAR_COLUMNS =
            "symbol, day, start_at, end_at, open::text, high::text, low::text, close::text, volume::text";

    private Facts() {}

    /**
     * One page of bars.
     *
     * @param table with the columns of {@code bars}
     * @param knownAt SQL for when a row became known, in milliseconds
     * @param symbols all that the source has, in order
     */
    public static Uni<Page<Bar>> bars(
            Tx tx,
            String table,
            String knownAt,
            long source,
            Interval interval,
            List<String> symbols,
            BarRequest request) {
        BarQuery query = request.query();
        // Lateral, so that each symbol is one range of the index, and a page stops when it is full.
        return tx.list(
                        """
                select found.* from unnest($2::text[]) with ordinality as asked (name, place), lateral (
                    select %1$s, %2$s from %3$s
                    where source = $1 and symbol = asked.name and start_at between $3 and $4
                      and start_at > case when asked.name = $5 then $6 else $3 - 1 end
                      and day between $7::text::date and $8::text::date and %2$s <= $9
                    order by start_at limit $10) found
                order by asked.place, found.start_at limit $10
                """.formatted(BAR_COLUMNS, knownAt, table),
                        row -> bar(row, interval),
                        source,
                        request.symbolsAmong(symbols).toArray(String[]::new),
                        second(Objects.requireNonNullElse(query.from(), LocalDate.of(1, 1, 1))
                                .minusDays(1)),
                        second(Objects.requireNonNullElse(query.to(), LocalDate.of(9999, 1, 1))
                                .plusDays(2)),
                        request.after().key(),
                        request.after().time(),
                        Objects.toString(query.from(), "-infinity"),
                        Objects.toString(query.to(), "infinity"),
                        query.asOf() == null ? Long.MAX_VALUE : query.asOf().toEpochMilli(),
                        request.limit() + 1L)
                .map(request::page);
    }

    public static Uni<Page<News>> news(Tx tx, String table, long source, NewsRequest request) {
        NewsQuery query = request.query();
        return tx.list(
                        """
                select news from %s
                where source = $1 and known_at between $2 and $3 and (known_at, id) > ($4, $5)
                  and (cardinality($6::text[]) = 0 or cardinality(symbols) = 0 or symbols && $6)
                order by known_at, id limit $7
                """.formatted(table),
                        row -> row.json(0, News.class),
                        source,
                        query.since() == null
                                ? Long.MIN_VALUE
                                : query.since().plusNanos(999_999).toEpochMilli(),
                        query.asOf() == null ? Long.MAX_VALUE : query.asOf().toEpochMilli(),
                        request.after().time(),
                        request.after().key(),
                        query.symbols().toArray(String[]::new),
                        request.limit() + 1L)
                .map(request::page);
    }

    /** In {@link Action#ORDER}. */
    public static Uni<List<Action>> actions(Tx tx, String table, long source) {
        return tx.list(
                "select symbol, ex_date, type, value::text, known_at from " + table
                        + " where source = $1 order by ex_date, symbol, type desc",
                row -> new Action(
                        row.text(0),
                        row.get(1, LocalDate.class),
                        Action.Type.valueOf(row.text(2)),
                        new BigDecimal(row.text(3)),
                        Instant.ofEpochMilli(row.number(4))),
                source);
    }

    public static Bar bar(Row row, Interval interval) {
        return new Bar(
                row.text(0),
                interval,
                row.get(1, LocalDate.class),
                Instant.ofEpochSecond(row.number(2)),
                Instant.ofEpochSecond(row.number(3)),
                Instant.ofEpochMilli(row.number(9)),
                decimal(row, 4),
                decimal(row, 5),
                decimal(row, 6),
                new BigDecimal(row.text(7)),
                decimal(row, 8));
    }

    /** Symbols hold no quote or backslash. */
    public static String array(List<String> symbols) {
        return symbols.stream().map(symbol -> '"' + symbol + '"').collect(Collectors.joining(",", "{", "}"));
    }

    private static long second(LocalDate date) {
        return date.atStartOfDay().toEpochSecond(ZoneOffset.UTC);
    }

    private static @Nullable BigDecimal decimal(Row row, int column) {
        String text = row.orNull(column, String.class);
        return text == null ? null : new BigDecimal(text);
    }
}
