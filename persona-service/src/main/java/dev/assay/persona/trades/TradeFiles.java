package dev.assay.persona.trades;

import dev.assay.contracts.source.Activity;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Symbols;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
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
            "account id");
    private static final Field TIME = Field.optional("datetime", "timestamp", "date", "trade date", "day", "time");
    private static final Field CLOCK = Field.optional("time", "trade time");
    private static final Field TYPE =
            Field.optional("side", "buy/sell", "type", "event", "event type", "action", "kind");
    private static final Field OTHER_TYPE = Field.optional("type", "event", "event type", "action", "kind");
    private static final Field ASSET = Field.optional("asset", "ticker", "symbol", "stock", "instrument", "code");
    private static final Field QUANTITY = Field.optional("quantity", "qty", "shares", "units");
    private static final Field PRICE = Field.optional("price", "fill price", "trade price", "cost");
    private static final Field AMOUNT = Field.optional("amount", "balance", "cash");
    private static final Field TITLE = Field.optional("title", "headline");
    private static final Field TEXT = Field.optional("text", "summary", "query", "message", "content", "body");

    private static final int LONGEST_TEXT = 4_000;
    private static final DateTimeFormatter TIME_OF_DAY = DateTimeFormatter.ofPattern("H:mm[:ss]", Locale.ROOT);

    private TradeFiles() {}

    static void read(List<InputFile> files, Consumer<Logged> records) {
        for (InputFile file : files) {
            Consumer<Values> rows = row -> records.accept(record(file, row));
            if (file.isJson()) {
                JsonFile.forEach(file, json -> {
                    Runnable one = () -> rows.accept(json.values("a record with an investor, a type and a time"));
                    if (json.isList()) {
                        json.eachElement("a list of records", one);
                    } else {
                        one.run();
                    }
                });
            } else {
                TableFile.open(
                                file,
                                INVESTOR,
                                TIME,
                                CLOCK,
                                TYPE,
                                OTHER_TYPE,
                                ASSET,
                                QUANTITY,
                                PRICE,
                                AMOUNT,
                                TITLE,
                                TEXT)
                        .forEach(rows::accept);
            }
        }
    }

    private static Logged record(InputFile file, Values row) {
        Origin origin = row.origin();
        String investor = Texts.key(origin, "the investor", row.requiredText(INVESTOR));
        // A log of all events has a side on its trades alone.
        String stated = row.text(TYPE).isEmpty() ? row.text(OTHER_TYPE) : row.text(TYPE);
        String type = stated.isEmpty() ? file.stem() : stated;
        Activity.Kind kind = RecordTypes.kind(type)
                .orElseThrow(() -> origin.refuse(
                        stated.isEmpty()
                                ? "type is missing; give a column 'type' with " + RecordTypes.LISTED
                                        + ", or name the file for its type, as in views.csv"
                                : "unknown type " + Origin.quote(type) + "; the types are " + RecordTypes.LISTED));
        boolean opening = (kind == Activity.Kind.HOLDING || kind == Activity.Kind.CASH)
                && row.text(TIME).isEmpty();
        LocalDateTime time = opening ? null : time(row);
        return switch (kind) {
            case BUY, SELL ->
                new Logged(
                        origin,
                        investor,
                        time,
                        kind,
                        asset(row),
                        quantity(row, kind),
                        positive(row, PRICE),
                        null,
                        null);
            case HOLDING ->
                new Logged(
                        origin,
                        investor,
                        time,
                        kind,
                        asset(row),
                        quantity(row, kind),
                        row.optionalNumber(PRICE) == null ? null : positive(row, PRICE),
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
                        RecordTypes.isWithdrawal(type) ? amount.abs().negate() : amount,
                        null);
            }
            case VIEW, DETAIL -> new Logged(origin, investor, time, kind, asset(row), null, null, null, null);
            case SEARCH, NEWS, CHAT -> {
                String asset = row.text(ASSET).isEmpty() ? null : asset(row);
                String text = text(row);
                if (asset == null && text == null) {
                    throw origin.refuse("a record of type " + kind.word() + " needs an asset or a text");
                }
                yield new Logged(origin, investor, time, kind, asset, null, null, null, text);
            }
        };
    }

    /** The time of day may have a column of its own. */
    private static LocalDateTime time(Values row) {
        Stamp stamp = row.stamp(TIME);
        String clock = row.text(CLOCK);
        if (clock.isEmpty() || clock.equals(row.text(TIME)) || !stamp.time().equals(LocalTime.MIDNIGHT)) {
            return stamp.date().atTime(stamp.time());
        }
        try {
            return stamp.date().atTime(LocalTime.parse(clock, TIME_OF_DAY));
        } catch (DateTimeParseException e) {
            throw row.origin()
                    .refuse("time " + Origin.quote(clock) + " is not a time of day such as 14:05 or 14:05:30");
        }
    }

    private static String asset(Values row) {
        return Symbols.read(row.origin(), row.requiredText(ASSET));
    }

    /** Brokers write a sale's quantity with or without a minus sign. */
    private static BigDecimal quantity(Values row, Activity.Kind kind) {
        BigDecimal quantity = row.number(QUANTITY);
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
