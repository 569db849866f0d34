package dev.assay.gateway.dispatch;

import dev.assay.gateway.provider.Attempt;
import java.time.Duration;

/**
 * What stands against a request. A failure is only a doubt until the provider is seen to answer something else; if the
 * provider turns out to be down, the doubts are dropped.
 *
 * @param proven in points, as are the doubts
 * @param failures all of them, which set the wait
 */
record Strikes(int proven, int doubts, int failures) {
    static final Strikes NONE = new Strikes(0, 0, 0);

    private static final int ONE_RETRY = 3;
    private static final long FIRST_WAIT_MILLIS = 250;
    private static final long LONGEST_WAIT_MILLIS = 8000;

    /** A refusal for the rate says little of the request. A timeout may have been paid for, so few are allowed. */
    Strikes after(Attempt.Cause cause) {
        int points = switch (cause) {
            case THROTTLED -> 1;
            case TIMEOUT -> 3 * ONE_RETRY;
            default -> ONE_RETRY;
        };
        return new Strikes(proven, doubts + points, failures + 1);
    }

    Strikes confirmed() {
        return new Strikes(proven + doubts, 0, failures);
    }

    Strikes excused() {
        return new Strikes(proven, 0, 0);
    }

    boolean exceed(int retries) {
        return proven + doubts > (long) retries * ONE_RETRY;
    }

    /** Whether to find out if the provider is up before going on. A single stumble is not worth a probe. */
    boolean needProof(int retries) {
        return doubts > 0 && (proven + doubts >= 2 * ONE_RETRY || exceed(retries));
    }

    /** Doubles with each failure. {@code jitter} is from 0 to 1, and takes off up to half. */
    static long waitMillis(int failures, Duration hint, double jitter) {
        long backoff = Math.min(LONGEST_WAIT_MILLIS, FIRST_WAIT_MILLIS << Math.min(Math.max(0, failures - 1), 10));
        return Math.max(hint.toMillis(), Math.round(backoff * (1 - jitter / 2)));
    }
}
