package dev.assay.contracts.market;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.calendars.Market;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A corporate action. It takes effect before the open of its ex-date, for those who held at the close before. On one
 * ex-date a split comes first, and the dividend is for each share after it.
 *
 * @param value for a split, the shares that one share becomes; for a dividend, the cash a share, before tax
 * @param knownAt when it was announced, or else the open of its ex-date
 */
public record Action(String symbol, LocalDate exDate, Type type, BigDecimal value, Instant knownAt) {
    public static final Comparator<Action> ORDER =
            Comparator.comparing(Action::exDate).thenComparing(Action::symbol).thenComparing(Action::type);

    /** Known from the end of the day of its announcement, and at the latest from the open of its ex-date. */
    public static Action announcedOn(
            @Nullable LocalDate day, String symbol, LocalDate exDate, Type type, BigDecimal value) {
        Market market = Market.of(symbol);
        Instant knownAt = day != null && day.isBefore(exDate)
                ? market.at(day.plusDays(1), LocalTime.MIDNIGHT)
                : market.session(exDate).start();
        return new Action(symbol, exDate, type, value, knownAt);
    }

    /** In the order in which they apply. */
    public enum Type {
        @JsonProperty("split")
        SPLIT,
        @JsonProperty("dividend")
        DIVIDEND;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
