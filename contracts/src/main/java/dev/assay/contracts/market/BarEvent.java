package dev.assay.contracts.market;

import dev.assay.calendars.Interval;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A bar that a feed published. The feed had stored it by then, so a read that follows the event finds it.
 *
 * @param revision 0 when first published, and one more for each correction by the vendor
 */
public record BarEvent(
        String feed,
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
        @Nullable BigDecimal volume,
        int revision) {
    public static BarEvent of(String feed, Bar bar, int revision) {
        return new BarEvent(
                feed,
                bar.symbol(),
                bar.interval(),
                bar.date(),
                bar.start(),
                bar.end(),
                bar.knownAt(),
                bar.open(),
                bar.high(),
                bar.low(),
                bar.close(),
                bar.volume(),
                revision);
    }
}
