package dev.assay.platform.messaging;

import io.smallrye.mutiny.Uni;

/** An outbox, for shared code that does not know its service. A service without a database has none. */
public interface DurableSender {
    /** Ends when the event is sure to reach its topic, even if Kafka is down now. */
    Uni<Void> send(Event event);
}
