package dev.assay.platform.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.access.AuditEntry;
import dev.assay.contracts.access.Identity;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.DurableSender;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/** Records each change before it is made, so that no crash can leave one unrecorded, and its outcome afterwards. */
// Not a singleton, which would be made with the filters, before there is a channel to Kafka.
@ApplicationScoped
public class Auditor {
    private static final Logger LOG = Logger.getLogger(Auditor.class);
    private static final String KEY = AuditEntry.class.getName();
    private static final int LONGEST_PATH = 2000;

    private final DurableSender sender;

    /** Where services share a JVM, any of their outboxes will do. */
    Auditor(Instance<DurableSender> outboxes, Publisher publisher) {
        sender = outboxes.stream().findFirst().orElse(event -> publisher.send(List.of(event)));
    }

    Uni<Void> begin(RoutingContext context, Identity who) {
        String query = context.request().query();
        String path = context.normalizedPath().replaceFirst("^/api/v1", "") + (query == null ? "" : "?" + query);
        AuditEntry entry = new AuditEntry(
                UUID.randomUUID().toString(),
                Instant.now().truncatedTo(ChronoUnit.MILLIS),
                who.name(),
                who.role(),
                context.request().method().name(),
                path.substring(0, Math.min(path.length(), LONGEST_PATH)).replaceAll("\\p{Cntrl}", "?"),
                null,
                null);
        context.put(KEY, entry);
        return send(entry);
    }

    @ServerResponseFilter
    public Uni<Void> end(RoutingContext context, ContainerResponseContext response) {
        AuditEntry begun = context.remove(KEY);
        if (begun == null) {
            return Uni.createFrom().voidItem();
        }
        // The change is made, so its answer must go out whatever happens here.
        return Uni.createFrom()
                .deferred(() -> send(begun.ended(response.getStatus(), target(response.getEntity()))))
                .onFailure()
                .invoke(failure -> LOG.warnf(failure, "the audit record lacks the outcome of %s", begun))
                .onFailure()
                .recoverWithNull();
    }

    private Uni<Void> send(AuditEntry entry) {
        return Workers.comingBack(Workers.uncancellable(sender.send(Event.of(Topic.AUDIT, entry.id(), entry))));
    }

    private static @Nullable String target(@Nullable Object answer) {
        if (!(answer instanceof Record)) {
            return null;
        }
        JsonNode fields = Json.tree(answer);
        return Stream.of("run", "id", "hash", "name", "corpus")
                .map(fields::path)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(null);
    }
}
