package dev.assay.e2e.pipeline;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import io.opentelemetry.proto.trace.v1.Span;
import io.opentelemetry.proto.trace.v1.TracesData;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A second installation, with traces and JSON logs on, that tests may also starve of its database. */
final class ObservedStack {
    static final String SECRET = "Bearer a+b";

    private static ObservedStack shared;

    final Installation installation = TestServers.shared().newInstallation();
    final ServiceProcess process;
    final Api api;

    private final Queue<Span> spans = new ConcurrentLinkedQueue<>();

    private ObservedStack() {
        HttpServer collector = Vertx.vertx()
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
                .join();
        Map<String, String> environment = Stack.shared().environment(installation);
        environment.put("OTEL_EXPORTER_OTLP_ENDPOINT", "http://" + Ports.HOST + ":" + collector.actualPort() + "/");
        environment.put("OTEL_EXPORTER_OTLP_HEADERS", "Authorization=" + SECRET.replace(" ", "%20"));
        environment.put("ASSAY_LOG_JSON", "true");
        process = ServiceProcess.start("local", environment);
        api = new Api(resource -> process.url());
        api.importNumbers("forty", 40);
    }

    static synchronized ObservedStack shared() {
        if (shared == null) {
            shared = new ObservedStack();
        }
        return shared;
    }

    /** What the collector has been sent of one trace. */
    List<Span> trace(String id) {
        return spans.stream()
                .filter(span -> HexFormat.of()
                        .formatHex(span.getTraceId().toByteArray())
                        .equals(id))
                .toList();
    }

    private boolean collect(byte[] export) {
        try {
            TracesData.parseFrom(export)
                    .getResourceSpansList()
                    .forEach(resource ->
                            resource.getScopeSpansList().forEach(scope -> spans.addAll(scope.getSpansList())));
            return true;
        } catch (InvalidProtocolBufferException e) {
            return false;
        }
    }
}
