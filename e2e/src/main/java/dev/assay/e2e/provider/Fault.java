package dev.assay.e2e.provider;

import dev.assay.contracts.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the fake provider does in place of a plain answer. {@link #http} scripts any response at all. */
public record Fault(Kind kind, int status, Map<String, String> headers, String body) {
    public static final Fault SERVER_ERROR = error(500, "server_error", "Something went wrong.");
    public static final Fault OVERLOADED = error(529, "overloaded_error", "Overloaded.");
    public static final Fault RATE_LIMIT = error(429, "rate_limit_exceeded", "Too many requests.");
    public static final Fault BAD_KEY = error(401, "invalid_api_key", "The key is not valid.");
    public static final Fault NO_CREDIT = error(429, "insufficient_quota", "Check your plan and billing details.");
    public static final Fault NO_CREDIT_AT_GLM = error(429, "1113", "Please recharge.");
    public static final Fault NO_CREDIT_AT_KIMI =
            error(429, "exceeded_current_quota_error", "The account is suspended.");
    public static final Fault NO_SUCH_MODEL = error(404, "model_not_found", "There is no such model.");
    public static final Fault BAD_REQUEST = error(400, "invalid_request_error", "The request is not valid.");
    public static final Fault OVERFLOW = error(400, "context_length_exceeded", "The prompt is over the limit.");
    public static final Fault FILTERED = error(400, "content_filter", "The prompt was filtered.");
    public static final Fault ERROR_IN_200 = http(200, "{\"error\":{\"code\":502,\"message\":\"Upstream failed.\"}}");
    public static final Fault NO_CHOICES = http(200, "{\"choices\":[]}");
    public static final Fault HALF_A_BODY = http(200, "{\"choices\":[{\"message\":{\"content\":\"Th");

    /** Closes the connection without a response. */
    public static final Fault DROP = of(Kind.DROP);
    /** Never ends its response, and keeps the connection alive with blank lines. */
    public static final Fault HANG = of(Kind.HANG);
    /** Bills an answer, but reports that it broke off. */
    public static final Fault BROKE_OFF = of(Kind.BROKE_OFF);
    /** Spends the output on reasoning, and has no content. */
    public static final Fault CUT_OFF = of(Kind.CUT_OFF);
    /** Answers with a refusal. */
    public static final Fault REFUSAL = of(Kind.REFUSAL);

    /** Those that a retry mends. */
    public static final List<Fault> PASSING =
            List.of(SERVER_ERROR, OVERLOADED, RATE_LIMIT, ERROR_IN_200, NO_CHOICES, HALF_A_BODY, DROP, BROKE_OFF);

    public enum Kind {
        HTTP,
        DROP,
        HANG,
        BROKE_OFF,
        CUT_OFF,
        REFUSAL
    }

    public static Fault http(int status, String body) {
        return new Fault(Kind.HTTP, status, Map.of(), body);
    }

    public static Fault error(int status, String code, String message) {
        return http(status, Json.write(Map.of("error", Map.of("type", code, "code", code, "message", message))));
    }

    public Fault withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Fault(kind, status, more, body);
    }

    private static Fault of(Kind kind) {
        return new Fault(kind, 200, Map.of(), "");
    }
}
