package dev.assay.platform.access;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A steady rate for each name, with a burst on top. */
final class RateLimit {
    private static final int MOST_NAMES = 10_000;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final long spacing;
    private final long allowance;

    /** When each name's requests so far would have ended at the steady rate; the longest silent name comes first. */
    private final Map<String, Long> paidUntil = new LinkedHashMap<>(16, 0.75f, true);

    RateLimit(long perSecond, long burst) {
        spacing = SECOND / perSecond;
        allowance = spacing * burst;
    }

    /** Counts a request at a time in nanoseconds and gives 0, or else gives the whole seconds until one would count. */
    synchronized long take(String name, long now) {
        long debt = Math.max(0, paidUntil.getOrDefault(name, now) - now) + spacing;
        if (debt > allowance) {
            return (debt - allowance + SECOND - 1) / SECOND;
        }
        paidUntil.put(name, now + debt);
        if (paidUntil.size() > MOST_NAMES) {
            paidUntil.remove(paidUntil.keySet().iterator().next());
        }
        return 0;
    }
}
