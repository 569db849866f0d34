package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.JsonNode;

/** A 2xx response that reports a failure, or that is not what the protocol promises. */
public final class ServerFault extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int BAD_GATEWAY = 502;

    private final int status;

    ServerFault(int status, String message) {
        super(message);
        this.status = (status >= 400 && status < 600) ? status : BAD_GATEWAY;
    }

    ServerFault(String message) {
        this(BAD_GATEWAY, message);
    }

    /** The HTTP status that it stands for. */
    public int status() {
        return status;
    }

    /** A missing list must not pass for a memory that recalls nothing. */
    static JsonNode requireList(JsonNode parent, String field) {
        if (!parent.path(field).isArray()) {
            throw new ServerFault("the reply has no list '" + field + "'");
        }
        return parent.path(field);
    }

    static String requireText(JsonNode value, String what) {
        if (!value.isTextual()) {
            throw new ServerFault("the reply's " + what + " is not text");
        }
        return value.asText();
    }
}
