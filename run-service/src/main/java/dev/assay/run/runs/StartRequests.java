package dev.assay.run.runs;

import dev.assay.platform.access.Requester;
import dev.assay.run.RunStore;
import dev.assay.run.runs.StartKey.Start;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes the routes that start a run safe to repeat. */
@Singleton
public class StartRequests {
    private static final String REPLAYED = "Idempotent-Replayed";

    private final RunStore store;
    private final Requester requester;
    private final CurrentVertxRequest current;

    StartRequests(RunStore store, Requester requester, CurrentVertxRequest current) {
        this.store = store;
        this.requester = requester;
        this.current = current;
    }

    /**
     * Gives the run's id. Call it in the route's method itself, before any asynchronous step.
     *
     * @param work is given the key to claim, and who asks
     */
    public Uni<String> once(
            @Nullable String header, @Nullable String body, BiFunction<StartKey, String, Uni<Start>> work) {
        RoutingContext request = current.getCurrent();
        String who = requester.name();
        StartKey key = StartKey.given(header, who, request.normalizedPath(), Objects.requireNonNullElse(body, ""));
        return key.once(store, () -> work.apply(key, who)).map(start -> {
            if (start.replayed()) {
                request.response().putHeader(REPLAYED, "true");
            }
            return start.run();
        });
    }
}
