package dev.assay.platform.access;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/** The refusals that come with a header. */
final class Refusals {
    private Refusals() {}

    static WebApplicationException noToken() {
        return unauthorized("this request has no token; send one as 'Authorization: Bearer TOKEN'", "");
    }

    static WebApplicationException badToken(String why) {
        return unauthorized(why, ", error=\"invalid_token\"");
    }

    static WebApplicationException tooMany(String why, long seconds) {
        return new WebApplicationException(
                why,
                Response.status(Response.Status.TOO_MANY_REQUESTS)
                        .header(HttpHeaders.RETRY_AFTER, seconds)
                        .build());
    }

    private static WebApplicationException unauthorized(String why, String error) {
        return new WebApplicationException(
                why,
                Response.status(Response.Status.UNAUTHORIZED)
                        .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"assay\"" + error)
                        .build());
    }
}
