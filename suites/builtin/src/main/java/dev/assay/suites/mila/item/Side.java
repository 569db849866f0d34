package dev.assay.suites.mila.item;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** What a day's trades were. */
public enum Side {
    @JsonProperty("buy")
    BUY,
    @JsonProperty("sell")
    SELL,
    @JsonProperty("both")
    BOTH,
    @JsonProperty("none")
    NONE;

    public static final String TAG = "side";

    public static Side of(boolean buys, boolean sells) {
        if (buys) {
            return sells ? BOTH : BUY;
        }
        return sells ? SELL : NONE;
    }

    public boolean buys() {
        return this == BUY || this == BOTH;
    }

    public boolean sells() {
        return this == SELL || this == BOTH;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
