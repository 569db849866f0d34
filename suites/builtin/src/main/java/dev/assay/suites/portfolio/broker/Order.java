package dev.assay.suites.portfolio.broker;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An order that waits for its bar.
 *
 * @param amount the most to trade, in currency and before fees; absent for all the cash, or all of the position
 * @param due it fills at the first open at or after this time
 */
public record Order(String symbol, Side side, @Nullable BigDecimal amount, Instant due) {
    /** In the order in which they fill, so that sales pay for purchases. */
    public enum Side {
        @JsonProperty("sell")
        SELL,
        @JsonProperty("buy")
        BUY
    }
}
