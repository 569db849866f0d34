package dev.assay.e2e.pipeline;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.assay.servers.Ports;
import io.opentelemetry.proto.trace.v1.Span;
import io.opentelemetry.proto.trace.v1.TracesData;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * A second installation, with traces and JSON logs on. A class takes it with {@link Alone}
 * and has it to itself, so its tests may count all rows, break tables or starve it of its database.
 */
final class ObservedStack extends Stack {
    /** Such classes share one thread. With the lock alone, each would hold up a thread while it waited. */
    @Retention(RetentionPolicy.RUNTIME)
    @Execution(ExecutionMode.SAME_THREAD)
    @ResourceLock("the observed stack")
    @interface Alone {}

    private static final String SECRET = "Bearer a+b";
    private static final Queue<Span> SPANS = new ConcurrentLinkedQueue<>();
    private static ObservedStack shared;

    private ObservedStack() throws IOException {
        super(Map.of(
                "OTEL_EXPORTER_OTLP_ENDPOINT", "http://" + Ports.HOST + ":" + startCollector() + "/",
                "OTEL_EXPORTER_OTLP_HEADERS", "Authorization=" + SECRET.replace(" ", "%20"),
                "ASSAY_LOG_JSON", "true"));
    }

    static synchronized ObservedStack get() {
        if (shared == null) {
            try {
                shared = new ObservedStack();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** Returns its port. */
    private static int startCollector() {
        return Vertx.vertx()
                .createHttpServer()
                .requestHandler(request -> request.body().onSuccess(body -> {
                    boolean expected =
                            request.path().equals("/v1/traces") && SECRET.equals(request.getHeader("Authorization"));
                    request.response()
                            .setStatusCode(expected && collect(body.getBytes()) ? 200 : 400)
                            .end();
                }))
                .listen(0, Ports.HOST)
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
    }

    /** What the collector has been sent of one trace. */
    List<Span> trace(String id) {
        return SPANS.stream()
                .filter(span -> HexFormat.of()
                        .formatHex(span.getTraceId().toByteArray())
                        .equals(id))
                .toList();
    }

    private static boolean collect(byte[] export) {
        try {
            TracesData.parseFrom(export)
                    .getResourceSpansList()
                    .forEach(resource ->
                            resource.getScopeSpansList().forEach(scope -> SPANS.addAll(scope.getSpansList())));
            return true;
        } catch (InvalidProtocolBufferException e) {
            return false;
        }
    }
}
