package dev.assay.market.formats;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Stamps;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of a bar, and the rules that hold in every format. */
final class BarFields {
    static final Field SYMBOL = Field.optional(
            "symbol",
            "ticker",
            "ticker symbol",
            "ts code",
            "stock symbol",
            "code",
            "stock code",
            "asset",
            "stock",
            "instrument",
            "股票代码",
            "证券代码",
            "代码");

    /** What an object around the rows may say for all of them. There, a "code" is mostly that of a request. */
    static final List<Field> SHARED = List.of(Field.optional("symbol", "ticker", "ts code", "股票代码"));

    static final Field DATE = Field.required(
            "date", "trade date", "time", "trade time", "datetime", "timestamp", "day", "日期", "交易日期", "时间");
    static final Field OPEN = Field.optional("open", "open price", "opening price", "1. open", "开盘", "开盘价");
    static final Field HIGH = Field.optional("high", "high price", "2. high", "最高", "最高价");
    static final Field LOW = Field.optional("low", "low price", "3. low", "最低", "最低价");
    static final Field CLOSE =
            Field.required("close", "close price", "closing price", "close/last", "4. close", "收盘", "收盘价", "price");

    private static final Field SHARES = Field.optional("volume", "5. volume", "6. volume", "成交量(股)");
    private static final Field LOTS = Field.optional("成交量(手)");

    /** Tushare and Eastmoney count lots of 100 under these names, and others shares. */
    private static final Field EITHER = Field.optional("vol", "成交量");

    private static final Field TUSHARE = Field.optional("trade date");
    private static final Field EASTMONEY = Field.optional("振幅");
    private static final Field TURNOVER = Field.optional("成交额", "成交金额");
    private static final Field SECTOR = Field.optional("sector");

    /** Stooq's: D for a day, or a number of minutes. */
    private static final Field PERIOD = Field.optional("<per>");

    /** Turnover is about this many times price by volume, or more, only if the volume is in lots. */
    private static final int SUSPECT_TURNOVER = 50;

    /** Adjusted prices are floats, each with its own last digits. */
    private static final double NOISE = 1e-6;

    /** The open of an index is often worked out apart from its high and low, and lies just outside them. */
    private static final double OPEN_NOISE = 1e-3;

    private BarFields() {}

    static Field[] all() {
        return new Field[] {
            SYMBOL,
            DATE,
            Stamps.CLOCK,
            OPEN,
            HIGH,
            LOW,
            CLOSE,
            SHARES,
            LOTS,
            EITHER,
            TUSHARE,
            EASTMONEY,
            TURNOVER,
            SECTOR,
            PERIOD
        };
    }

    static ReadBar read(PriceRow found, Interval interval, Slot slot) {
        Values row = found.values();
        if (Set.of("W", "M", "Q", "Y").contains(row.text(PERIOD))) {
            throw row.origin()
                    .refuse("the period is " + Origin.quote(row.text(PERIOD))
                            + "; only daily and hourly bars can be imported");
        }
        BigDecimal close = price(row, CLOSE, row.number(CLOSE));
        Bar bar = Bar.of(
                found.symbol(),
                interval,
                slot,
                optionalPrice(row, OPEN),
                optionalPrice(row, HIGH),
                optionalPrice(row, LOW),
                close,
                volume(found, close));
        requirePossible(row.origin(), bar);
        String sector = row.text(SECTOR);
        return new ReadBar(row.origin(), bar, sector.isEmpty() ? null : sector);
    }

    /** Vendors write such rows for a dividend, a holiday or a suspension: all empty, or all zeros. */
    static boolean hasNoPrices(Values row) {
        return row.isAbsent(CLOSE)
                ? row.isAbsent(OPEN) && row.isAbsent(HIGH) && row.isAbsent(LOW)
                : isZero(row, CLOSE) && isZero(row, OPEN) && isZero(row, HIGH) && isZero(row, LOW);
    }

    private static boolean isZero(Values row, Field field) {
        String text = row.text(field);
        return text.startsWith("0") && text.matches("0([.,]0*)?");
    }

    private static void requirePossible(Origin origin, Bar bar) {
        requireOrder(origin, "low", bar.low(), "high", bar.high());
        requireOrder(origin, "open", bar.open(), "high", bar.high());
        requireOrder(origin, "close", bar.close(), "high", bar.high());
        requireOrder(origin, "low", bar.low(), "open", bar.open());
        requireOrder(origin, "low", bar.low(), "close", bar.close());
    }

    private static void requireOrder(
            Origin origin, String lowerName, @Nullable BigDecimal lower, String upperName, @Nullable BigDecimal upper) {
        double noise = lowerName.equals("open") || upperName.equals("open") ? OPEN_NOISE : NOISE;
        if (lower != null
                && upper != null
                && lower.compareTo(upper) > 0
                && lower.doubleValue() > upper.doubleValue() * (1 + noise)) {
            throw origin.refuse(
                    "the bar is impossible: its " + lowerName + " " + lower.toPlainString() + " is above its "
                            + upperName + " " + upper.toPlainString()
                            + "; correct it, and check that all its prices are adjusted alike");
        }
    }

    static boolean countsLots(PriceRow found) {
        Values row = found.values();
        return row.text(SHARES).isEmpty()
                && (!row.text(LOTS).isEmpty()
                        || (!row.text(EITHER).isEmpty()
                                && found.market() == Market.CN
                                && !(row.text(TUSHARE) + row.text(EASTMONEY)).isEmpty()));
    }

    private static @Nullable BigDecimal volume(PriceRow found, BigDecimal close) {
        Values row = found.values();
        Field field = !row.text(SHARES).isEmpty() ? SHARES : !row.text(LOTS).isEmpty() ? LOTS : EITHER;
        BigDecimal volume = row.optionalNumber(field);
        if (volume == null) {
            return null;
        }
        if (volume.signum() < 0) {
            throw row.origin().refuse("volume " + Origin.quote(row.text(field)) + " is negative");
        }
        if (countsLots(found)) {
            return volume.movePointRight(2).stripTrailingZeros();
        }
        BigDecimal turnover = field.equals(EITHER) ? row.optionalNumber(TURNOVER) : null;
        if (turnover != null
                && volume.signum() > 0
                && turnover.doubleValue() > SUSPECT_TURNOVER * volume.doubleValue() * close.doubleValue()) {
            throw row.origin()
                    .refuse("volume " + Origin.quote(row.text(field))
                            + " could be shares or, by its turnover, lots of 100; name the column 成交量(股) or 成交量(手)");
        }
        return volume.stripTrailingZeros();
    }

    private static @Nullable BigDecimal optionalPrice(Values row, Field field) {
        BigDecimal price = row.optionalNumber(field);
        return price == null ? null : price(row, field, price);
    }

    /** Without trailing zeros, so that 13.0 and 13.00 are the same content. */
    private static BigDecimal price(Values row, Field field, BigDecimal price) {
        if (price.signum() <= 0) {
            throw row.origin()
                    .refuse(field.name() + " " + Origin.quote(row.text(field)) + " is not a positive price"
                            + (price.signum() < 0
                                    ? "; subtracting dividends makes old prices negative, so export them unadjusted"
                                    : ""));
        }
        return price.stripTrailingZeros();
    }
}
