package dev.assay.platform.access;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Limit;
import dev.assay.platform.http.Problems;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.ReaderInterceptor;
import jakarta.ws.rs.ext.ReaderInterceptorContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Refuses, as early as it can, a request that is too large or that no route could make sense of. */
@Singleton
public class RequestLimits {
    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    /** Ahead of Quarkus's own check of the size, which gives no cause. */
    void register(@Observes Filters filters) {
        // A mistaken setting should stop the start, not the first import.
        Arrays.stream(Limit.values()).forEach(Limit::value);
        filters.register(
                context -> {
                    try {
                        requireReadable(context.request().uri());
                        requireWithin(context, Limit.UPLOAD);
                    } catch (BadInput | ClientErrorException refusal) {
                        Problems.send(context, refusal);
                        return;
                    }
                    context.next();
                },
                Entrance.PRIORITY - 1);
    }

    /** Files go to disk as they arrive. Any other body is held in memory, so its limit is lower. */
    @ServerRequestFilter(priority = Priorities.AUTHORIZATION + 1)
    public void limitBody(RoutingContext context, ResourceInfo route) {
        Consumes types = route.getResourceMethod().getAnnotation(Consumes.class);
        if (types == null || !List.of(types.value()).contains(MediaType.MULTIPART_FORM_DATA)) {
            requireWithin(context, Limit.BODY);
        }
    }

    private static void requireReadable(String uri) {
        if (BROKEN_ESCAPE.matcher(uri).find()) {
            throw new BadInput("the URL has a % that two hexadecimal digits do not follow; write it as %25");
        }
        if (uri.contains("%00") || uri.indexOf(0) >= 0) {
            throw new BadInput("the URL holds a NUL character, which no name or value can have");
        }
    }

    private static void requireWithin(RoutingContext context, Limit limit) {
        String length = context.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > limit.value()) {
            throw tooLarge(limit);
        }
    }

    private static ClientErrorException tooLarge(Limit limit) {
        return new ClientErrorException(
                "the request is larger than " + limit.stated("bytes"), Response.Status.REQUEST_ENTITY_TOO_LARGE);
    }

    /** For a body that comes in chunks, with no length stated. */
    @Provider
    public static class Chunks implements ReaderInterceptor {
        @Override
        public Object aroundReadFrom(ReaderInterceptorContext context) throws IOException {
            InputStream sent = context.getInputStream();
            byte[] body = sent.readNBytes((int) Limit.BODY.value());
            // The byte too many is read apart: readNBytes ends with a read of nothing, which here waits for more.
            if (sent.read() >= 0) {
                throw tooLarge(Limit.BODY);
            }
            context.setInputStream(new ByteArrayInputStream(body));
            return context.proceed();
        }
    }
}
