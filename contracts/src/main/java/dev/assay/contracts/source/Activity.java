package dev.assay.contracts.source;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One record of an investor's log. Its text is untrusted.
 *
 * @param time as it was written, in the investor's own zone
 * @param quantity of a trade or a holding
 * @param price that a trade was made at, or a holding bought at
 * @param amount a balance of cash, or a transfer, which is negative for a withdrawal
 * @param text what was searched for, read or said
 */
public record Activity(
        LocalDateTime time,
        Kind kind,
        @Nullable String asset,
        @Nullable BigDecimal quantity,
        @Nullable BigDecimal price,
        @Nullable BigDecimal amount,
        @Nullable String text) {

    public enum Kind {
        @JsonProperty("buy")
        BUY,
        @JsonProperty("sell")
        SELL,
        /** A look at a quote. */
        @JsonProperty("view")
        VIEW,
        /** A look at a company's details, such as its accounts. */
        @JsonProperty("detail")
        DETAIL,
        @JsonProperty("search")
        SEARCH,
        @JsonProperty("news")
        NEWS,
        @JsonProperty("chat")
        CHAT,
        /** States the quantity that is held, whatever came before. */
        @JsonProperty("holding")
        HOLDING,
        /** States the balance, whatever came before. */
        @JsonProperty("cash")
        CASH,
        @JsonProperty("transfer")
        TRANSFER;

        public boolean isTrade() {
            return this == BUY || this == SELL;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Activity trade(LocalDateTime time, Kind side, String asset, BigDecimal quantity, BigDecimal price) {
        return new Activity(time, side, asset, quantity, price, null, null);
    }

    public static Activity event(LocalDateTime time, Kind kind, @Nullable String asset, @Nullable String text) {
        return new Activity(time, kind, asset, null, null, null, text);
    }

    public static Activity money(LocalDateTime time, Kind kind, BigDecimal amount) {
        return new Activity(time, kind, null, null, null, amount, null);
    }

    public LocalDate date() {
        return time.toLocalDate();
    }
}
