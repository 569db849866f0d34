package dev.assay.e2e.provider;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.time.Duration;

/** The way back to one client. */
final class Responder {
    private static final long KEEP_ALIVE_MILLIS = 200;

    private final Vertx vertx;
    private final Context context;
    private final HttpServerRequest request;
    private Runnable over = () -> {};

    Responder(Vertx vertx, HttpServerRequest request) {
        this.vertx = vertx;
        this.context = vertx.getOrCreateContext();
        this.request = request;
        request.response().closeHandler(closed -> end());
    }

    /** Runs once: just before the response, or when the client leaves. */
    void whenOver(Runnable action) {
        over = action;
    }

    /** May be called from any thread. */
    void sendAfter(Duration latency, Fault response) {
        context.runOnContext(now -> {
            if (latency.toMillis() == 0) {
                send(response);
            } else {
                vertx.setTimer(latency.toMillis(), timer -> send(response));
            }
        });
    }

    void send(Fault planned) {
        HttpServerResponse response = request.response();
        if (response.closed()) {
            end();
        } else if (planned.kind() == Fault.Kind.HANG) {
            if (!response.isChunked()) {
                response.setChunked(true);
            }
            response.write("\n");
            vertx.setTimer(KEEP_ALIVE_MILLIS, timer -> send(planned));
        } else if (planned.kind() == Fault.Kind.DROP) {
            end();
            request.connection().close();
        } else {
            end();
            response.setStatusCode(planned.status()).putHeader("Content-Type", "application/json");
            planned.headers().forEach(response::putHeader);
            response.end(planned.body());
        }
    }

    private void end() {
        over.run();
        over = () -> {};
    }
}
