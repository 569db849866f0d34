package dev.assay.contracts.source;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import java.math.BigInteger;
import java.util.Optional;

/** One version of a source. What it refers to never changes. */
public record SourceRef(SourceKind kind, String name, int version) {
    private static final String SYNTHETIC = "synthetic:";

    /** The seeded synthetic market. No imported source can have this name, because names hold no colon. */
    public static SourceRef syntheticMarket(long seed) {
        return new SourceRef(SourceKind.PRICES, SYNTHETIC + seed, 1);
    }

    /**
     * A seeded market on an exchange's real calendar, with regimes, jumps, news, splits and dividends. Its prices are
     * unadjusted. {@link #as} gives its news and its actions.
     */
    public static SourceRef syntheticMarket(long seed, Market market, Interval interval) {
        return new SourceRef(SourceKind.PRICES, SYNTHETIC + seed + ":" + market.word() + ":" + interval.word(), 1);
    }

    /** The same name and version of another kind, which only a synthetic market is sure to have. */
    public SourceRef as(SourceKind other) {
        return new SourceRef(other, name, version);
    }

    public Optional<Long> syntheticSeed() {
        return Optional.of(name)
                .filter(each -> each.matches(SYNTHETIC + "-?\\d{1,19}(:(us|cn):(daily|hourly))?"))
                .map(each -> new BigInteger(each.split(":", -1)[1]))
                .filter(seed -> seed.bitLength() < Long.SIZE)
                .map(BigInteger::longValue);
    }
}
