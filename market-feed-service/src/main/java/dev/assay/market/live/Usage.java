package dev.assay.market.live;

import dev.assay.market.vendors.VendorAccount;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * What has been spent of an account's quota. Any minute and any 24 hours count, wherever the vendor starts its own.
 *
 * @param calls when each recent one was made, in order
 * @param strikes how many times in a row the vendor has said that its limit is reached
 */
record Usage(List<Instant> calls, Instant restUntil, int strikes) {
    static final Usage NONE = new Usage(List.of(), Instant.EPOCH, 0);

    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration DAY = Duration.ofDays(1);
    private static final int MOST_DOUBLINGS = 6;

    /** From when the next call may be made. */
    Instant freeAt(VendorAccount account) {
        return Collections.max(List.of(
                restUntil,
                freeAt(account.rpm(), MINUTE),
                account.perDay() == null ? Instant.EPOCH : freeAt(account.perDay(), DAY)));
    }

    Usage spent(VendorAccount account, Instant now) {
        Instant oldest = now.minus(account.perDay() == null ? MINUTE : DAY);
        return new Usage(
                Stream.concat(calls.stream().filter(oldest::isBefore), Stream.of(now))
                        .sorted()
                        .toList(),
                restUntil,
                strikes);
    }

    /** Rests for a minute, and twice as long each time, up to about an hour. */
    Usage limited(Instant now) {
        return new Usage(calls, now.plus(MINUTE.multipliedBy(1L << Math.min(strikes, MOST_DOUBLINGS))), strikes + 1);
    }

    Usage answered() {
        return new Usage(calls, restUntil, 0);
    }

    private Instant freeAt(int most, Duration period) {
        return calls.size() < most
                ? Instant.EPOCH
                : calls.get(calls.size() - most).plus(period);
    }
}
