package dev.assay.platform.messaging;

import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.smallrye.reactive.messaging.kafka.impl.ReactiveKafkaConsumer;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.jboss.logging.Logger;

/**
 * Closes all of a stopping service's consumers at once. The connector would spend three seconds on each in turn. A
 * batch that is cut short has no committed offset, so it comes again.
 */
@Singleton
class Closing {
    private static final Logger LOG = Logger.getLogger(Closing.class);
    private static final int JUST_BEFORE_THE_CONNECTOR = 49;

    void closeConsumers(
            @Observes @Priority(JUST_BEFORE_THE_CONNECTOR) @BeforeDestroyed(ApplicationScoped.class) Object event,
            KafkaClientService kafka)
            throws InterruptedException {
        List<Thread> closers = kafka.getConsumerChannels().stream()
                .flatMap(channel -> kafka.getConsumers(channel).stream())
                .map(consumer -> new Thread(() -> close((ReactiveKafkaConsumer<?, ?>) consumer)))
                .toList();
        closers.forEach(Thread::start);
        for (Thread closer : closers) {
            closer.join();
        }
    }

    private static void close(ReactiveKafkaConsumer<?, ?> consumer) {
        try {
            consumer.close();
        } catch (RuntimeException failure) {
            LOG.debug("its partitions move when its session has timed out", failure);
        }
    }
}
