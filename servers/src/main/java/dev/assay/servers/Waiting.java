package dev.assay.servers;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls for what gives no signal. */
public final class Waiting {
    private Waiting() {}

    /** False if the time ran out first. */
    public static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            pause(Duration.ofMillis(100));
        }
        return true;
    }

    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }
}
