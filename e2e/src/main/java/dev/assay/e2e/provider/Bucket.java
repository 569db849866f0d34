package dev.assay.e2e.provider;

/** A limit for a minute, enforced by the second as the strictest providers do: it holds one second's worth. */
final class Bucket {
    private final double perSecond;
    private double level;
    private long at = System.nanoTime();

    Bucket(int perMinute) {
        perSecond = perMinute / 60.0;
        level = perSecond;
    }

    /** Zero if a call may come now. It may overdraw the bucket, so one of any size can be made. */
    double secondsToWait() {
        long now = System.nanoTime();
        level = Math.min(perSecond, level + (now - at) / 1e9 * perSecond);
        at = now;
        return Math.max(0, -level / perSecond);
    }

    void take(long amount) {
        level -= amount;
    }
}
