package dev.assay.platform.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;

/**
 * Bounds how many of a service's requests are at the gateway for each model: the calls that can be in flight, plus about
 * two seconds of throughput. It takes no lock, so a lane that joins a full window overfills it until the others shrink.
 */
public final class Windows {
    /** Bounds what the gateway must queue, however fast a model is. */
    private static final int MOST_QUEUED = 4000;

    private static final double FADE_NANOS = 2e9;

    private record Recent(double results, long at) {
        double asOf(long now) {
            return results * Math.exp(Math.min(0, at - now) / FADE_NANOS);
        }
    }

    private final Map<String, Recent> recent = new ConcurrentHashMap<>();
    private final LongSupplier nanos;

    public Windows(LongSupplier nanos) {
        this.nanos = nanos;
    }

    void count(String model) {
        long now = nanos.getAsLong();
        recent.merge(model, new Recent(1, now), (old, one) -> new Recent(old.asOf(now) + 1, now));
    }

    long size(String model, int concurrency) {
        Recent seen = recent.get(model);
        return concurrency + (seen == null ? 0 : Math.min((long) seen.asOf(nanos.getAsLong()), MOST_QUEUED));
    }

    /**
     * How many calls a lane may have out: whatever the others leave, and at least its equal part, so that a large run
     * can't starve a small one. Owners get equal parts, and so do an owner's lanes.
     */
    static long share(long size, String owner, List<LaneStore.Load> others) {
        long owners = 1
                + others.stream()
                        .map(LaneStore.Load::owner)
                        .filter(other -> !other.equals(owner))
                        .distinct()
                        .count();
        long parts = owners
                * (1
                        + others.stream()
                                .filter(load -> load.owner().equals(owner))
                                .count());
        return Math.max(size - others.stream().mapToLong(LaneStore.Load::sent).sum(), (size + parts - 1) / parts);
    }
}
