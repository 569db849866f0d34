package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import org.jspecify.annotations.Nullable;

/** The way to a memory server, for one call. Each future gives the body of a 2xx response, and fails on any other. */
public interface MemoryServer {
    /** A request that may be repeated. The path follows the base URL, and may have a query. */
    Future<JsonNode> send(String method, String path, @Nullable JsonNode body);

    /** The POST that carries a session. Once it may have arrived, any failure leaves the write uncertain. */
    Future<JsonNode> deliver(String path, JsonNode body);

    default Future<JsonNode> post(String path, JsonNode body) {
        return send("POST", path, body);
    }
}
