package dev.assay.platform.telemetry;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.context.Context;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporterBuilder;
import io.opentelemetry.sdk.resources.Resource;
import io.opentelemetry.sdk.trace.IdGenerator;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import io.opentelemetry.sdk.trace.export.SpanExporter;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Follows one piece of work, a trial or a part of a build, across the topics. Records are handled in batches and wait
 * in tables, so no context could travel with a thread. Instead the trace's id derives from the record's key, and a
 * span's parent is the last span that this replica began for that trace. With no endpoint it does nothing.
 */
@Startup
@Singleton
public class Traces {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{32}");
    private static final Pattern TRACEPARENT = Pattern.compile("00-([0-9a-f]{32})-([0-9a-f]{16})-01");
    private static final String HEADER = "traceparent";
    private static final int MOST_REMEMBERED = 50_000;
    private static final int MOST_QUEUED = 20_000;
    private static final ThreadLocal<String> NEXT_ID = new ThreadLocal<>();

    private final @Nullable SdkTracerProvider provider;

    /** Oldest first. */
    private final Map<String, SpanContext> parents = new LinkedHashMap<>();

    Traces(
            @ConfigProperty(name = "otel.exporter.otlp.endpoint") Optional<String> endpoint,
            @ConfigProperty(name = "otel.exporter.otlp.headers") Optional<List<String>> headers,
            @ConfigProperty(name = "otel.traces.sampler.arg", defaultValue = "1") double share,
            @ConfigProperty(name = "quarkus.application.name") String application) {
        provider = endpoint.map(url -> SdkTracerProvider.builder()
                        .addResource(Resource.builder()
                                .put("service.name", application)
                                .build())
                        .setIdGenerator(new DerivedIds())
                        // It decides by the id alone, so every service keeps the same traces.
                        .setSampler(Sampler.traceIdRatioBased(share))
                        .addSpanProcessor(BatchSpanProcessor.builder(exporter(url, headers.orElse(List.of())))
                                .setMaxQueueSize(MOST_QUEUED)
                                .setScheduleDelay(Duration.ofSeconds(1))
                                .build())
                        .build())
                .orElse(null);
    }

    /** The first id in the key, such as a trial's, and for a key without one its hash. */
    public static String idOf(String key) {
        Matcher id = ID.matcher(key);
        return id.find() ? id.group() : Ids.of(key);
    }

    /** A span of the work that has this key. The caller ends it. */
    public Span start(String key, String name, SpanKind kind) {
        if (provider == null) {
            return Span.getInvalid();
        }
        String trace = idOf(key);
        SpanContext parent;
        synchronized (parents) {
            parent = parents.get(trace);
        }
        NEXT_ID.set(trace);
        Span span = start(provider, name, kind, parent);
        return parent == null ? remembered(span) : span;
    }

    /** Begins a record's sending, and names that span in its headers. */
    public Span sending(String topic, String key, Headers headers) {
        if (provider == null) {
            return Span.getInvalid();
        }
        Span span = onTopic(start(key, "send " + topic, SpanKind.PRODUCER), "send", topic, key);
        SpanContext context = span.getSpanContext();
        if (context.isSampled()) {
            String value = "00-" + context.getTraceId() + "-" + context.getSpanId() + "-01";
            headers.add(HEADER, value.getBytes(StandardCharsets.UTF_8));
        }
        return span;
    }

    /** Begins a span for each record whose sending was traced. */
    public List<Span> processing(Iterable<ConsumerRecord<String, byte[]>> records) {
        if (provider == null) {
            return List.of();
        }
        List<Span> spans = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            Header header = record.headers().lastHeader(HEADER);
            Matcher sent = TRACEPARENT.matcher(
                    header == null || header.value() == null ? "" : new String(header.value(), StandardCharsets.UTF_8));
            if (sent.matches()) {
                SpanContext parent = SpanContext.createFromRemoteParent(
                        sent.group(1), sent.group(2), TraceFlags.getSampled(), TraceState.getDefault());
                NEXT_ID.set(sent.group(1));
                Span span = start(provider, "process " + record.topic(), SpanKind.CONSUMER, parent);
                spans.add(remembered(onTopic(span, "process", record.topic(), String.valueOf(record.key()))));
            }
        }
        return spans;
    }

    /** {@code error} is the kind of failure, if there was one. */
    public static void end(Span span, @Nullable String error) {
        if (error != null) {
            span.setStatus(StatusCode.ERROR).setAttribute("error.type", error);
        }
        span.end();
    }

    @PreDestroy
    void flush() {
        if (provider != null) {
            provider.shutdown().join(3, TimeUnit.SECONDS);
        }
    }

    private static Span start(SdkTracerProvider provider, String name, SpanKind kind, @Nullable SpanContext parent) {
        return provider.get("dev.assay")
                .spanBuilder(name)
                .setSpanKind(kind)
                .setParent(parent == null ? Context.root() : Context.root().with(Span.wrap(parent)))
                .startSpan();
    }

    private static Span onTopic(Span span, String operation, String topic, String key) {
        return span.setAttribute("messaging.system", "kafka")
                .setAttribute("messaging.operation.name", operation)
                .setAttribute("messaging.destination.name", topic)
                .setAttribute("messaging.kafka.message.key", key);
    }

    private Span remembered(Span span) {
        SpanContext context = span.getSpanContext();
        if (context.isSampled()) {
            synchronized (parents) {
                parents.remove(context.getTraceId());
                parents.put(context.getTraceId(), context);
                if (parents.size() > MOST_REMEMBERED) {
                    parents.remove(parents.keySet().iterator().next());
                }
            }
        }
        return span;
    }

    private static SpanExporter exporter(String url, List<String> headers) {
        OtlpHttpSpanExporterBuilder exporter =
                OtlpHttpSpanExporter.builder().setEndpoint(url.replaceFirst("/*$", "/v1/traces"));
        for (String header : headers) {
            String[] parts = header.split("=", 2);
            if (parts.length < 2) {
                throw new BadInput("OTEL_EXPORTER_OTLP_HEADERS must be a list such as name=value,other=value");
            }
            // Values are percent-encoded, where a plus is no space.
            exporter.addHeader(
                    parts[0].strip(), URLDecoder.decode(parts[1].strip().replace("+", "%2B"), StandardCharsets.UTF_8));
        }
        return exporter.build();
    }

    /** The SDK has no other way to be told a new trace's id. */
    private static final class DerivedIds implements IdGenerator {
        @Override
        public String generateSpanId() {
            return IdGenerator.random().generateSpanId();
        }

        @Override
        public String generateTraceId() {
            return Objects.requireNonNull(NEXT_ID.get());
        }
    }
}
