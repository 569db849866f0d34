package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.contracts.market.Action;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Records;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads splits and dividends: a row for each with its type, or a column for each type as Yahoo has. */
public final class ActionFiles {
    private static final Field EX_DATE =
            Field.required("ex date", "ex dividend date", "ex/eff date", "effective date", "date", "除权除息日", "日期");
    private static final Field TYPE = Field.optional("type", "action", "kind", "类型");
    private static final Field VALUE = Field.optional("value", "amount", "ratio");
    private static final Field DIVIDEND = Field.optional("dividend", "dividends", "dividend amount", "cash amount");
    private static final Field SPLIT = Field.optional("split", "splits", "stock splits", "split factor", "split ratio");
    private static final Field ANNOUNCED = Field.optional("announced", "declaration date", "known at", "公告日期");
    private static final Pattern RATIO =
            Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d{1,6})?)[ -]*(?::|/|for)[ -]*(\\d{1,6}(?:\\.\\d{1,6})?)");

    private ActionFiles() {}

    public static void read(InputFile upload, ImportOptions options, Consumer<ReadAction> actions) {
        Field[] fields = {BarFields.SYMBOL, EX_DATE, TYPE, VALUE, DIVIDEND, SPLIT, ANNOUNCED};
        for (InputFile file : upload.sheets(fields)) {
            AtomicBoolean any = new AtomicBoolean();
            Records.forEach(
                    file,
                    BarFields.SHARED,
                    row -> amounts(row).forEach((type, value) -> {
                        any.set(true);
                        String symbol = options.symbolOf(file, row.origin(), row.text(BarFields.SYMBOL));
                        actions.accept(new ReadAction(row.origin(), action(symbol, row, type, value)));
                    }),
                    fields);
            if (!any.get()) {
                throw file.refuse(
                        "the file holds no split or dividend; it needs the columns type and value, or dividend, or split");
            }
        }
    }

    private static Map<Action.Type, BigDecimal> amounts(Values row) {
        if (!row.text(VALUE).isEmpty()
                || (!row.text(TYPE).isEmpty() && row.isAbsent(DIVIDEND) && row.isAbsent(SPLIT))) {
            Action.Type type = type(row);
            BigDecimal value = type == Action.Type.SPLIT ? ratio(row, VALUE) : row.number(VALUE);
            if (value.signum() == 0) {
                throw row.origin().refuse("value must be above zero");
            }
            return Map.of(type, value);
        }
        Map<Action.Type, BigDecimal> amounts = new EnumMap<>(Action.Type.class);
        amounts.put(Action.Type.DIVIDEND, row.isAbsent(DIVIDEND) ? BigDecimal.ZERO : row.number(DIVIDEND));
        amounts.put(Action.Type.SPLIT, row.isAbsent(SPLIT) ? BigDecimal.ZERO : ratio(row, SPLIT));
        // A table of every day marks the days without one by 0, or by a split of 1.
        amounts.entrySet()
                .removeIf(each -> each.getValue().signum() == 0
                        || (each.getKey() == Action.Type.SPLIT
                                && each.getValue().compareTo(BigDecimal.ONE) == 0));
        return amounts;
    }

    private static Action.Type type(Values row) {
        return switch (Field.snakeCase(row.requiredText(TYPE))) {
            case "split", "stock_split", "拆股" -> Action.Type.SPLIT;
            case "dividend", "cash_dividend", "cash", "分红", "派息" -> Action.Type.DIVIDEND;
            default ->
                throw row.origin().refuse("type " + Origin.quote(row.text(TYPE)) + " is neither split nor dividend");
        };
    }

    /** 4, 4:1, 4/1 and 4-for-1 are the same split. */
    private static BigDecimal ratio(Values row, Field field) {
        Matcher ratio = RATIO.matcher(row.text(field));
        return ratio.matches() && new BigDecimal(ratio.group(2)).signum() > 0
                ? new BigDecimal(ratio.group(1)).divide(new BigDecimal(ratio.group(2)), MathContext.DECIMAL64)
                : row.number(field);
    }

    private static Action action(String symbol, Values row, Action.Type type, BigDecimal value) {
        if (value.signum() < 0) {
            throw row.origin().refuse("the " + type.word() + " " + value.toPlainString() + " is negative");
        }
        Stamp stamp = row.stamp(EX_DATE);
        LocalDate exDate = stamp.isMidnight()
                ? stamp.date()
                : Market.of(symbol).dateAt(stamp.instant(Market.of(symbol).zone()));
        return Action.announcedOn(
                row.isAbsent(ANNOUNCED) ? null : row.stamp(ANNOUNCED).date(),
                symbol,
                exDate,
                type,
                value.stripTrailingZeros());
    }
}
