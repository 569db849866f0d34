package dev.assay.suites.portfolio.broker;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;

/** An order that could not be filled. */
public record Refusal(Instant time, String symbol, Reason reason) {
    public enum Reason {
        @JsonProperty("malformed")
        MALFORMED,
        @JsonProperty("unknown-symbol")
        UNKNOWN_SYMBOL,
        @JsonProperty("suspended")
        SUSPENDED,
        @JsonProperty("price-limit")
        PRICE_LIMIT,
        @JsonProperty("no-cash")
        NO_CASH,
        @JsonProperty("no-position")
        NO_POSITION,
        @JsonProperty("bought-today")
        BOUGHT_TODAY,
        @JsonProperty("below-lot")
        BELOW_LOT,
        @JsonProperty("no-volume")
        NO_VOLUME
    }
}
