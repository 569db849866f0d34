package dev.assay.gateway.dispatch;

import dev.assay.contracts.deletion.DeletedRun;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.platform.records.Withdrawal;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/** The gateway's topics. A request is acknowledged once it is queued, so a slow call pins no partition. */
@ApplicationScoped
class Intake {
    private static final Logger LOG = Logger.getLogger(Intake.class);
    private static final String REQUESTS = "gateway-requests";
    private static final Pattern NO_TOPIC = Pattern.compile("(?!)");

    private final Inbox inbox;
    private final Dispatcher dispatcher;

    Intake(Inbox inbox, Dispatcher dispatcher) {
        this.inbox = inbox;
        this.dispatcher = dispatcher;
    }

    @Incoming(REQUESTS)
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

    @Incoming("gateway-deletions")
    Uni<Void> deletions(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, DeletedRun.class, dispatcher::forget);
    }

    void stop(
            @Observes ShutdownEvent event,
            KafkaClientService kafka,
            @ConfigProperty(name = "assay.gateway.drain") Duration limit) {
        kafka.getConsumers(REQUESTS)
                .forEach(channel -> channel.runOnPollingThread(Intake::stopReading)
                        .subscribe()
                        .with(
                                left -> {},
                                failure -> LOG.debug("the partitions move when this replica has stopped", failure)));
        dispatcher.drain(limit).await().indefinitely();
    }

    /** Hands its partitions to the other replicas. Otherwise the requests on them would wait for its longest call. */
    private static void stopReading(Consumer<?, ?> consumer) {
        if (consumer.groupMetadata().groupInstanceId().isPresent()) {
            // Its successor inherits its partitions with no rebalance, so if it gave them up, would never get any.
            consumer.pause(consumer.assignment());
        } else {
            consumer.unsubscribe();
            // The channel goes on polling, which fails without a subscription.
            consumer.subscribe(NO_TOPIC);
        }
    }
}
