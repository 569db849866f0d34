package dev.assay.platform.http;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Problem;
import dev.assay.contracts.status.Disk;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.telemetry.Causes;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.core.multipart.MultipartParser;
import org.jspecify.annotations.Nullable;

/** Gives every error of the API one shape. */
public class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);

    /** For a request that is well formed, but that the present state of things forbids. */
    public static ClientErrorException conflict(String message) {
        return new ClientErrorException(message, Response.Status.CONFLICT);
    }

    @ServerExceptionMapper
    public Response refusal(WebApplicationException failure) {
        return of(failure);
    }

    @ServerExceptionMapper
    public Response other(Throwable failure) {
        return of(failure);
    }

    /** For a request that ends before it reaches a resource. */
    public static void send(RoutingContext context, Throwable failure) {
        Response problem = of(failure);
        problem.getStringHeaders().forEach((name, values) -> context.response().putHeader(name, values));
        // Many clients read no answer until they have sent their whole body, so it is read and dropped.
        context.request().resume();
        context.response().setStatusCode(problem.getStatus()).end((String) problem.getEntity());
    }

    private static Response of(Throwable failure) {
        if (failure instanceof BadInput) {
            return problem(Response.Status.BAD_REQUEST, failure.getMessage());
        }
        if (failure instanceof MultipartParser.MalformedMessageException) {
            return problem(Response.Status.BAD_REQUEST, "the body is not valid multipart/form-data");
        }
        if (failure instanceof WebApplicationException refusal) {
            Response problem = problem(refusal.getResponse().getStatusInfo(), failure.getMessage());
            refusal.getResponse().getHeaders().forEach(problem.getHeaders()::putIfAbsent);
            return problem;
        }
        LOG.error("a request failed", failure);
        return Faults.isInData(failure)
                ? problem(Response.Status.INTERNAL_SERVER_ERROR, "Assay failed on this request: " + failure)
                : problem(
                        Response.Status.SERVICE_UNAVAILABLE,
                        Disk.own()
                                .flatMap(Disk::trouble)
                                .orElse("a server that Assay needs is down or failing: " + Causes.plain(failure)));
    }

    private static Response problem(Response.StatusType status, @Nullable String detail) {
        String title = status.getReasonPhrase();
        return Response.status(status)
                .type(Problem.MEDIA_TYPE)
                .entity(Json.write(
                        new Problem(title, status.getStatusCode(), Objects.requireNonNullElse(detail, title))))
                .build();
    }
}
