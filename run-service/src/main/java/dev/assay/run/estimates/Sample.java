package dev.assay.run.estimates;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Chooses which of a corpus's parts or items are measured. It may be cut short anywhere, and is still spread evenly. */
final class Sample {
    private static final int MOST = 200;

    private Sample() {}

    /** Some of the numbers below {@code size}, or all if there are few. The middle comes first, then the quarters. */
    static List<Long> of(long size) {
        int count = (int) Math.min(size, MOST);
        List<Long> chosen = new ArrayList<>();
        boolean[] taken = new boolean[count];
        for (int step = 1; chosen.size() < count; step++) {
            int at = (int) ((Integer.toUnsignedLong(Integer.reverse(step)) * count) >>> Integer.SIZE);
            if (!taken[at]) {
                taken[at] = true;
                chosen.add(at * size / count);
            }
        }
        return chosen;
    }

    /** Whether there is time to measure more. */
    static BooleanSupplier within(Duration patience) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < patience.toNanos();
    }
}
