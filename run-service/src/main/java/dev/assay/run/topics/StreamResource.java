package dev.assay.run.topics;

import dev.assay.platform.source.QueryParameters;
import dev.assay.run.RunStore;
import dev.assay.run.runs.Run;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseHeader;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The public topics as server-sent events, for those without Kafka. */
@Path("/api/v1/stream")
public class StreamResource {
    private final RunStore store;
    private final Streams streams;

    StreamResource(RunStore store, Streams streams) {
        this.store = store;
        this.streams = streams;
    }

    /** The header wins over {@code after}, because a browser that connects again sends its first URL. */
    @GET
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @ResponseHeader(name = "Cache-Control", value = "no-store")
    @ResponseHeader(name = "X-Accel-Buffering", value = "no")
    @Operation(summary = "Follow the public topics as server-sent events, from now, from their start, or after an id")
    public Multi<OutboundSseEvent> stream(
            @RestQuery List<String> topics,
            @RestQuery List<String> run,
            @RestQuery List<String> suite,
            @RestQuery List<String> subject,
            @RestQuery List<String> schedule,
            @RestQuery List<String> feed,
            @RestQuery List<String> symbol,
            @RestQuery List<String> label,
            @RestQuery @Nullable String from,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String seconds,
            @RestHeader("Last-Event-ID") @Nullable String lastEventId,
            Sse sse,
            HttpServerRequest request) {
        StreamFilter filter = StreamFilter.of(
                topics,
                Map.of(
                        "run", run.stream().map(this::id).toList(),
                        "suite", suite,
                        "subject", subject,
                        "schedule", schedule,
                        "feed", feed,
                        "symbol", symbol),
                label,
                lastEventId == null ? after : lastEventId,
                from);
        return streams.open(
                        filter,
                        QueryParameters.number("seconds", seconds, 1),
                        () -> request.response().reset())
                .map(frame -> sse.newEventBuilder()
                        .id(frame.id())
                        .name(frame.name())
                        .data(frame.data())
                        .build());
    }

    private String id(String reference) {
        return store.transaction(tx -> Run.find(tx, reference))
                .await()
                .indefinitely()
                .id();
    }
}
