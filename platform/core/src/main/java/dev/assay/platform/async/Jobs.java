package dev.assay.platform.async;

import dev.assay.platform.telemetry.Troubles;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Runs each {@link Job} from the time the application has started, and so migrated, until it stops. */
@Singleton
public class Jobs {
    private final Vertx vertx;
    private final Troubles troubles;
    private final Map<Job, Duration> periods = new LinkedHashMap<>();
    private boolean started;

    public Jobs(Vertx vertx, Troubles troubles) {
        this.vertx = vertx;
        this.troubles = troubles;
    }

    /** A bean that calls this from its constructor should be {@code @Startup}, or nothing may ever create it. */
    public synchronized Job every(Duration period, String name, Supplier<Uni<?>> work) {
        Job job = new Job(vertx, troubles, name, work);
        periods.put(job, period);
        if (started) {
            job.start(period);
        }
        return job;
    }

    synchronized void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        started = true;
        periods.forEach(Job::start);
    }

    synchronized void stop(@Observes ShutdownEvent event) {
        periods.keySet().forEach(Job::stop);
    }
}
