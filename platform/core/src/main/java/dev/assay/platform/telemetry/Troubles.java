package dev.assay.platform.telemetry;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What keeps failing in this replica, and is being tried again. */
@Singleton
public class Troubles {
    private static final int MAX_CHARS = 300;

    private final Map<Object, String> current = new ConcurrentHashMap<>();

    public Troubles(MeterRegistry meters) {
        Gauge.builder("assay.troubles", current, Map::size)
                .description("Timers, consumers and health checks of this replica that are failing now")
                .register(meters);
    }

    /** Gives true unless {@code source} was in trouble already. */
    public boolean raise(Object source, String description) {
        String line = Logs.line(description);
        return current.put(source, line.substring(0, Math.min(line.length(), MAX_CHARS))) == null;
    }

    public boolean raise(Object source, String work, Throwable failure) {
        return raise(source, work + " fails: " + Causes.plain(failure));
    }

    public void clear(Object source) {
        current.remove(source);
    }

    public List<String> all() {
        return current.values().stream().distinct().sorted().toList();
    }
}
