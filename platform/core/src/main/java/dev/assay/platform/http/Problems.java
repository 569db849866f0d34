package dev.assay.platform.http;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Problem;
import dev.assay.platform.messaging.Faults;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Gives every error of the API one shape. */
public class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);

    /** For a request that is well formed, but that the present state of things forbids. */
    public static ClientErrorException conflict(String message) {
        return new ClientErrorException(message, Response.Status.CONFLICT);
    }

    @ServerExceptionMapper
    public Response badInput(BadInput failure) {
        return problem(Response.Status.BAD_REQUEST, failure.getMessage());
    }

    @ServerExceptionMapper
    public Response refusal(WebApplicationException failure) {
        return problem(failure.getResponse().getStatusInfo(), failure.getMessage());
    }

    @ServerExceptionMapper
    public Response other(Exception failure) {
        LOG.error("a request failed", failure);
        return Faults.isInData(failure)
                ? problem(Response.Status.INTERNAL_SERVER_ERROR, "Assay failed on this request: " + failure)
                : problem(Response.Status.SERVICE_UNAVAILABLE, "a server that Assay needs did not answer: " + failure);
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
