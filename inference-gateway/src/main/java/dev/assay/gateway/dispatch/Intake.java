package dev.assay.gateway.dispatch;

import dev.assay.contracts.inference.InferenceRequest;
import dev.assay.contracts.inference.Withdrawal;
import dev.assay.platform.messaging.Inbox;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** The gateway's topics. A request is acknowledged once it is queued, so a slow call pins no partition. */
@ApplicationScoped
class Intake {
    private final Inbox inbox;
    private final Dispatcher dispatcher;

    Intake(Inbox inbox, Dispatcher dispatcher) {
        this.inbox = inbox;
        this.dispatcher = dispatcher;
    }

    @Incoming("gateway-requests")
    Uni<Void> requests(ConsumerRecords<String, byte[]> records) {
        long sentSince = StreamSupport.stream(records.spliterator(), false)
                .mapToLong(ConsumerRecord::timestamp)
                .min()
                .orElse(0);
        return inbox.accept(records, InferenceRequest.class, requests -> dispatcher.accept(requests, sentSince));
    }

    @Incoming("gateway-withdrawals")
    Uni<Void> withdrawals(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, Withdrawal.class, dispatcher::withdraw);
    }
}
