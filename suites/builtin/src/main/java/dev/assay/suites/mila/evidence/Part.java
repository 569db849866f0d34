package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;

/** The smallest pieces of evidence that can be withheld. */
public enum Part {
    PROFILE,
    LONG_TERM_TRADES,
    RECENT_TRADES,
    APP_BEHAVIOUR,
    HOLDINGS,
    CASH,
    MARKET;

    /** That of a record of the last seven days. */
    public static Part of(Activity record) {
        return switch (record.kind()) {
            case BUY, SELL -> RECENT_TRADES;
            case VIEW, DETAIL, SEARCH, NEWS, CHAT -> APP_BEHAVIOUR;
            case HOLDING -> HOLDINGS;
            case CASH, TRANSFER -> CASH;
        };
    }
}
