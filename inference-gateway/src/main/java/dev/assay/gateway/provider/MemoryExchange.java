package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Usage;
import dev.assay.gateway.memory.MemoryServer;
import dev.assay.gateway.memory.Protocol;
import dev.assay.gateway.memory.ServerFault;
import dev.assay.gateway.provider.Attempt.Cause;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One attempt at a call to a memory server. It may take several requests, which share the timeout. */
final class MemoryExchange implements MemoryServer {
    private final Transport transport;
    private final String baseUrl;
    private final Protocol protocol;
    private final Map<String, List<String>> headers = new HashMap<>();
    private final Duration timeout;
    private final Delivery delivery;
    private final long started = System.nanoTime();
    private @Nullable Response refusal;

    MemoryExchange(
            Transport transport, String baseUrl, Protocol protocol, String key, Duration timeout, Delivery delivery) {
        this.transport = transport;
        this.baseUrl = baseUrl;
        this.protocol = protocol;
        this.timeout = timeout;
        this.delivery = delivery;
        headers.put("Content-Type", List.of("application/json"));
        protocol.authentication(key).forEach((name, value) -> headers.put(name, List.of(value)));
    }

    /** Fails only if a request got no response. */
    Future<Attempt> perform(Call call, Readings readings) {
        return Future.succeededFuture()
                .compose(start -> protocol.perform(this, Objects.requireNonNull(call.conversation()), call.messages()))
                .map(text -> readings.recalled(text, elapsed().toMillis()))
                .recover(failure -> {
                    Response error = failure instanceof ServerFault fault
                            ? Response.of(fault.status(), Map.of(), String.valueOf(fault.getMessage()))
                            : refusal;
                    return error == null ? Future.failedFuture(failure) : Future.succeededFuture(read(error, readings));
                });
    }

    @Override
    public Future<JsonNode> send(String method, String path, @Nullable JsonNode body) {
        return request(method, path, body).compose(this::body);
    }

    @Override
    public Future<JsonNode> deliver(String path, JsonNode body) {
        return delivery.watch(request("POST", path, body)).compose(this::body);
    }

    private Future<Response> request(String method, String path, @Nullable JsonNode body) {
        Duration left = timeout.minus(elapsed());
        Future<Response> response = left.toMillis() < 1
                ? Future.failedFuture(new TimeoutException())
                : transport.send(method, baseUrl + path, headers, body == null ? "" : Json.write(body), left);
        return response.recover(failure -> Future.failedFuture(
                failure instanceof TimeoutException
                        ? new TimeoutException("no reply within " + timeout.toSeconds() + " s")
                        : failure));
    }

    private Future<JsonNode> body(Response response) {
        if (response.failed()) {
            refusal = response;
            return Future.failedFuture("the server refused");
        }
        return Future.succeededFuture(response.json());
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private static Attempt read(Response error, Readings readings) {
        int status = error.status();
        return (status == 404 || status == 405 || status / 100 == 3)
                ? readings.failed(
                        Cause.BLOCKED,
                        "no such memory server at this address; check provider and baseUrl (" + error.describe() + ")",
                        Usage.NONE)
                : readings.error(error, Usage.NONE, Instant.now());
    }
}
