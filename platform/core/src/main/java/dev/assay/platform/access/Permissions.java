package dev.assay.platform.access;

import dev.assay.contracts.access.Identity;
import dev.assay.contracts.access.Role;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Holds every route to its role, before its body is read. A route needs no code of its own for that. */
@Singleton
public class Permissions {
    private final Auditor auditor;

    /** Entries are kept for good, so a script that loops on a refusal must not fill the record. */
    private final RateLimit refusals = new RateLimit(1, 1000);

    Permissions(Auditor auditor) {
        this.auditor = auditor;
    }

    @ServerRequestFilter(priority = Priorities.AUTHORIZATION)
    public Uni<Void> check(RoutingContext context, ResourceInfo route) {
        Identity who = Requester.of(context);
        String verb = context.request().method().name();
        Role needed = neededFor(verb, route.getResourceMethod());
        boolean changes = Role.neededFor(verb) != Role.VIEWER && needed != Role.VIEWER;
        boolean allowed = who.role().includes(needed);
        boolean recorded = changes && (allowed || refusals.take(who.name(), System.nanoTime()) == 0);
        return (recorded ? auditor.begin(context, who) : Uni.createFrom().voidItem()).invoke(() -> {
            if (!allowed) {
                throw new ForbiddenException("this needs the role " + needed.word() + ", and " + who.name()
                        + " has the role " + who.role().word());
            }
        });
    }

    public static Role neededFor(String httpMethod, Method route) {
        return Optional.ofNullable(route.getAnnotation(Allowed.class))
                .or(() -> Optional.ofNullable(route.getDeclaringClass().getAnnotation(Allowed.class)))
                .map(Allowed::value)
                .orElse(Role.neededFor(httpMethod));
    }
}
