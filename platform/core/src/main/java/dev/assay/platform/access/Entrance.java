package dev.assay.platform.access;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Limit;
import dev.assay.contracts.access.Identity;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.Problems;
import dev.assay.platform.http.ServiceToken;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Every request passes here first, whatever serves it, and goes on only if it is known who makes it. */
@Singleton
class Entrance {
    /** Ahead of all of Quarkus's own filters. */
    static final int PRIORITY = 1000;

    private static final long RECHECK_MILLIS = 2_000;
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    /** Health, and what lies outside /api and /q: the dashboard's files, which hold no data. */
    private static final Pattern OPEN = Pattern.compile("/q/health(?:/.*)?|/(?!(?:api|q)\\b).*");

    private final ApiTokens apiTokens;
    private final OidcTokens oidcTokens;
    private final ServiceToken serviceToken;
    private final boolean asksForTokens;
    private final RateLimit rate = new RateLimit(Limit.RATE.value(), Limit.BURST.value());

    Entrance(
            ApiTokens apiTokens,
            OidcTokens oidcTokens,
            ServiceToken serviceToken,
            @ConfigProperty(name = "quarkus.http.host") String host) {
        this.apiTokens = apiTokens;
        this.oidcTokens = oidcTokens;
        this.serviceToken = serviceToken;
        asksForTokens = apiTokens.isConfigured() || oidcTokens.isConfigured() || serviceToken.isConfigured();
        if (!asksForTokens) {
            Loopback.requireListener(host);
        }
    }

    void register(@Observes Filters filters) {
        filters.register(
                context -> Uni.createFrom()
                        .deferred(() -> admit(context))
                        .subscribe()
                        .with(unused -> context.next(), failure -> Problems.send(context, failure)),
                PRIORITY);
    }

    private Uni<Void> admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!asksForTokens) {
            HostAndPort host = request.authority();
            Loopback.requireOwn(
                    host == null ? null : host.host() + (host.port() < 0 ? "" : ":" + host.port()),
                    request.getHeader("Origin"));
        }
        boolean reads =
                request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD);
        if (reads && OPEN.matcher(path(context)).matches()) {
            return Uni.createFrom().voidItem();
        }
        return identify(bearer(request))
                .invoke(this::count)
                .invoke(identity -> Requester.remember(context, identity))
                .invoke(() -> context.addHeadersEndHandler(sent -> {
                    String type = context.response().headers().get("Content-Type");
                    if (type != null && type.startsWith(MediaType.SERVER_SENT_EVENTS)) {
                        cutOffWhenRevoked(context);
                    }
                }))
                .replaceWithVoid();
    }

    /** A stream of events may outlast its token. */
    private void cutOffWhenRevoked(RoutingContext context) {
        Optional<String> token = bearer(context.request());
        context.vertx().setTimer(RECHECK_MILLIS, timer -> {
            if (!context.response().ended() && !context.response().closed()) {
                Uni.createFrom()
                        .deferred(() -> identify(token))
                        .subscribe()
                        .with(
                                known -> cutOffWhenRevoked(context),
                                refused -> context.response().reset());
            }
        });
    }

    private Uni<Identity> identify(Optional<String> shown) {
        if (shown.filter(serviceToken::matches).isPresent()) {
            return Uni.createFrom().item(Identity.SERVICE);
        }
        if (!asksForTokens) {
            return Uni.createFrom().item(Identity.LOCAL);
        }
        String token = shown.orElseThrow(Refusals::noToken);
        Optional<Identity> known = apiTokens.find(token);
        if (known.isEmpty() && oidcTokens.handles(token)) {
            return Workers.comingBack(oidcTokens.verify(token));
        }
        return Uni.createFrom().item(known.orElseThrow(() -> Refusals.badToken(apiTokens.absence())));
    }

    /** Services are not held to the rate: their requests follow from work that was let in already. */
    private void count(Identity identity) {
        long wait = identity.equals(Identity.SERVICE) ? 0 : rate.take(identity.name(), System.nanoTime());
        if (wait > 0) {
            throw Refusals.tooMany(
                    identity.name() + " has made more than " + Limit.RATE.stated("requests a second")
                            + "; try again in " + wait + " s",
                    wait);
        }
    }

    /** As the router will see it, with dots and escapes resolved. */
    private static String path(RoutingContext context) {
        try {
            return context.normalizedPath();
        } catch (IllegalArgumentException e) {
            throw new BadInput("the path is malformed: " + e.getMessage(), e);
        }
    }

    private static Optional<String> bearer(HttpServerRequest request) {
        return Optional.ofNullable(request.getHeader("Authorization"))
                .map(BEARER::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1));
    }
}
