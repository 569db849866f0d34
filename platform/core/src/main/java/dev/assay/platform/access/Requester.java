package dev.assay.platform.access;

import dev.assay.contracts.access.Identity;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/** Who makes the present request. Ask in the route's method itself, before any asynchronous step. */
@Singleton
public class Requester {
    private static final String KEY = Identity.class.getName();

    private final CurrentVertxRequest request;

    Requester(CurrentVertxRequest request) {
        this.request = request;
    }

    public Identity identity() {
        return of(request.getCurrent());
    }

    public String name() {
        return identity().name();
    }

    /** Refuses a request that came by a path which {@link Entrance} took for an open one. */
    static Identity of(RoutingContext request) {
        Identity identity = request.get(KEY);
        if (identity == null) {
            throw Refusals.noToken();
        }
        return identity;
    }

    static void remember(RoutingContext request, Identity identity) {
        request.put(KEY, identity);
    }
}
