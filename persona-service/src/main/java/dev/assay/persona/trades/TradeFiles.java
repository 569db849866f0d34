package dev.assay.persona.trades;

import dev.assay.contracts.source.Activity;
import dev.assay.platform.source.Content;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Records;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Stamps;
import dev.assay.platform.tables.Symbols;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads investors' logs: tables or JSON with one record a row. */
final class TradeFiles {
    private static final Field INVESTOR = Field.required(
            "investor",
            "investor id",
            "participant",
            "participant id",
            "user",
            "user id",
            "client",
            "client id",
            "account",
            "account id",
            "投资者",
            "客户号",
            "资金账号");
    private static final Field TIME = Field.optional(
            "datetime", "timestamp", "date", "trade date", "day", "成交日期", "委托日期", "日期", "time", "成交时间", "时间");
    private static final Field TYPE =
            Field.optional("side", "buy/sell", "买卖标志", "买卖方向", "操作", "type", "event", "event type", "action", "kind");
    private static final Field OTHER_TYPE = Field.optional("type", "event", "event type", "action", "kind");
    private static final Field ASSET =
            Field.optional("asset", "ticker", "symbol", "stock", "instrument", "code", "证券代码", "股票代码", "代码");
    private static final Field AMOUNT = Field.optional("amount", "balance", "cash");
    private static final Field TITLE = Field.optional("title", "headline");
    private static final Field TEXT = Field.optional("text", "summary", "query", "message", "content", "body");

    private static final int LONGEST_TEXT = 4_000;
    private static final Field[] FIELDS = Stream.concat(
                    Stream.of(INVESTOR, TIME, Stamps.CLOCK, TYPE, OTHER_TYPE, ASSET, AMOUNT, TITLE, TEXT),
                    Fills.fields().stream())
            .toArray(Field[]::new);

    private final List<InputFile> files;
    private final @Nullable ZoneId zone;
    private final Instant now;
    private @Nullable Clocks clocks;
    private long unfilled;
    private long empty;
    private long moved;

    /** @param zone the investors' own, if the user gave it */
    TradeFiles(List<InputFile> files, @Nullable ZoneId zone, Instant now) {
        this.files = files;
        this.zone = zone;
        this.now = now;
    }

    /** Hands over each record with its file's place among the files. */
    void read(ObjIntConsumer<Logged> records) {
        forEach((row, place) -> {
            if (isLeftOut(row)) {
                unfilled++;
                return;
            }
            Logged record = record(row);
            if (record.kind().isTrade()
                    && Objects.requireNonNull(record.quantity()).signum() == 0) {
                empty++;
            } else {
                records.accept(record, place);
            }
        });
    }

    /** What was left out or changed. Empty, or clauses that each begin with a semicolon. */
    String remarks() {
        return (empty == 0 ? "" : "; left out " + Content.count(empty, "trade") + " of quantity 0")
                + (unfilled == 0 ? "" : "; left out " + Content.count(unfilled, "unfilled order"))
                + (moved == 0 ? "" : "; moved " + Content.count(moved, "time") + " to the investor's zone");
    }

    private record Row(Values values, String type, Activity.Kind kind) {}

    private void forEach(ObjIntConsumer<Row> rows) {
        for (int at = 0; at < files.size(); at++) {
            int place = at;
            for (InputFile file : files.get(at).sheets(FIELDS)) {
                Records.forEach(file, List.of(INVESTOR), values -> rows.accept(typed(file, values), place), FIELDS);
            }
        }
    }

    private static Row typed(InputFile file, Values row) {
        // A log of all events has a side on its trades alone.
        String stated = row.text(TYPE).isEmpty() ? row.text(OTHER_TYPE) : row.text(TYPE);
        for (String type : stated.isEmpty() ? file.stems() : List.of(stated)) {
            Optional<Activity.Kind> kind = RecordTypes.kind(type);
            if (kind.isPresent()) {
                return new Row(row, type, kind.get());
            }
        }
        throw row.origin()
                .refuse(
                        stated.isEmpty()
                                ? "type is missing; give a column 'type' with " + RecordTypes.LISTED
                                        + ", or name the file for its type, as in views.csv"
                                : "unknown type " + Origin.quote(stated) + "; the types are " + RecordTypes.LISTED);
    }

    private static boolean isLeftOut(Row row) {
        return row.kind().isTrade()
                ? Fills.isUnfilled(row.values())
                : row.kind() == Activity.Kind.TRANSFER && Fills.hasFailed(row.values());
    }

    private Logged record(Row typed) {
        Values row = typed.values();
        Activity.Kind kind = typed.kind();
        Origin origin = row.origin();
        String investor = investor(row);
        boolean opening = (kind == Activity.Kind.HOLDING || kind == Activity.Kind.CASH) && row.isAbsent(TIME);
        LocalDateTime time = opening ? null : time(investor, row);
        return switch (kind) {
            case BUY, SELL ->
                new Logged(
                        origin,
                        investor,
                        time,
                        kind,
                        asset(row),
                        quantity(row, Fills.quantity(row), kind),
                        positive(row, Fills.price(row)),
                        null,
                        null);
            case HOLDING ->
                new Logged(
                        origin,
                        investor,
                        time,
                        kind,
                        asset(row),
                        quantity(row, Fills.QUANTITY, kind),
                        row.isAbsent(Fills.PRICE) ? null : positive(row, Fills.PRICE),
                        null,
                        null);
            case CASH, TRANSFER -> {
                BigDecimal amount = row.number(AMOUNT).stripTrailingZeros();
                yield new Logged(
                        origin,
                        investor,
                        time,
                        kind,
                        null,
                        null,
                        null,
                        RecordTypes.isWithdrawal(typed.type()) ? amount.abs().negate() : amount,
                        null);
            }
            case VIEW, DETAIL -> new Logged(origin, investor, time, kind, asset(row), null, null, null, null);
            case SEARCH, NEWS, CHAT -> {
                String asset = Symbols.isAbsent(row, ASSET) ? null : asset(row);
                String text = text(row);
                if (asset == null && text == null) {
                    throw origin.refuse("a record of type " + kind.word() + " needs an asset or a text");
                }
                yield new Logged(origin, investor, time, kind, asset, null, null, null, text);
            }
        };
    }

    private static String investor(Values row) {
        return Texts.key(row.origin(), "the investor", row.requiredText(INVESTOR));
    }

    private LocalDateTime time(String investor, Values row) {
        Stamp stamp = Stamps.read(row, TIME).requirePast(row.origin(), "the time", now);
        if (stamp.offset() == null) {
            return stamp.local();
        }
        LocalDateTime time = zone != null ? stamp.localIn(zone) : clocks().local(investor, stamp, row.origin());
        moved += time.equals(stamp.local()) ? 0 : 1;
        return time;
    }

    /** It takes a pass over the files, which those without offsets are spared. */
    private Clocks clocks() {
        if (clocks == null) {
            Clocks seen = new Clocks();
            forEach((row, place) -> {
                Values values = row.values();
                if (!values.isAbsent(TIME) && !isLeftOut(row)) {
                    seen.see(investor(values), Stamps.read(values, TIME), values.origin());
                }
            });
            clocks = seen;
        }
        return clocks;
    }

    private static String asset(Values row) {
        return Symbols.read(row.origin(), row.requiredText(ASSET));
    }

    /** Brokers write a sale's quantity with or without a minus sign. */
    private static BigDecimal quantity(Values row, Field field, Activity.Kind kind) {
        BigDecimal quantity = row.number(field);
        if (quantity.signum() < 0 && kind != Activity.Kind.SELL) {
            throw row.origin()
                    .refuse("quantity " + quantity.toPlainString()
                            + " is below zero, which only that of a sale may be");
        }
        return quantity.abs().stripTrailingZeros();
    }

    private static BigDecimal positive(Values row, Field field) {
        BigDecimal number = row.number(field);
        if (number.signum() <= 0) {
            throw row.origin().refuse(field.name() + " must be above zero, not " + number.toPlainString());
        }
        return number.stripTrailingZeros();
    }

    private static @Nullable String text(Values row) {
        String text = Stream.of(row.text(TITLE), row.text(TEXT))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(": "));
        String kept = text.codePointCount(0, text.length()) > LONGEST_TEXT
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT))
                : text;
        return kept.isEmpty() ? null : Texts.storable(row.origin(), "the text", kept);
    }
}
