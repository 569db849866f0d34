package dev.assay.contracts.source;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Slot;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One symbol's trading day or hour.
 *
 * @param date the exchange's own date
 * @param start when {@code open} was traded
 * @param end when {@code close} was traded
 * @param knownAt from when a decision may use it: its end, or later if it reached a live feed later
 * @param volume in shares
 */
public record Bar(
        String symbol,
        Interval interval,
        LocalDate date,
        Instant start,
        Instant end,
        Instant knownAt,
        @Nullable BigDecimal open,
        @Nullable BigDecimal high,
        @Nullable BigDecimal low,
        BigDecimal close,
        @Nullable BigDecimal volume) {
    /** A bar that is known at its end. */
    public static Bar of(
            String symbol,
            Interval interval,
            Slot slot,
            @Nullable BigDecimal open,
            @Nullable BigDecimal high,
            @Nullable BigDecimal low,
            BigDecimal close,
            @Nullable BigDecimal volume) {
        return new Bar(
                symbol, interval, slot.date(), slot.start(), slot.end(), slot.end(), open, high, low, close, volume);
    }

    public Bar knownFrom(Instant time) {
        return new Bar(symbol, interval, date, start, end, time, open, high, low, close, volume);
    }
}
