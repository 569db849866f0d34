package dev.assay.run.topics;

import dev.assay.platform.async.Jobs;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ServiceUnavailableException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** This replica's open streams. Each has a Kafka consumer of its own, so their number and their lives are bounded. */
@Startup
@Singleton
class Streams {
    private static final Duration PERIOD = Duration.ofSeconds(5);

    /** A client that connects again has its token checked again, and finds any new partitions. */
    private static final long MOST_SECONDS = 3600;

    private static final Duration LONGEST_STALL = Duration.ofMinutes(1);
    private static final int FETCH_BYTES = 256 * 1024;
    private static final int BATCH = 200;

    private final Map<String, Object> kafka;
    private final String prefix;
    private final int most;
    private final Semaphore places;
    private final Set<Open> open = ConcurrentHashMap.newKeySet();

    /** Apart from the shared workers, which a poll would hold. */
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "assay-stream");
        thread.setDaemon(true);
        return thread;
    });

    private volatile boolean stopping;

    Streams(
            @Identifier("default-kafka-broker") Map<String, Object> broker,
            @ConfigProperty(name = "assay.topics.prefix") String prefix,
            @ConfigProperty(name = "assay.stream.clients") int most,
            Jobs jobs) {
        this.kafka = new HashMap<>(broker);
        kafka.keySet().retainAll(ConsumerConfig.configNames());
        kafka.keySet().removeAll(Set.of(ConsumerConfig.GROUP_ID_CONFIG, ConsumerConfig.CLIENT_ID_CONFIG));
        kafka.putAll(Map.of(
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false,
                ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG,
                false,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "none",
                ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                FETCH_BYTES,
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                BATCH));
        this.prefix = prefix;
        this.most = most;
        this.places = new Semaphore(most);
        jobs.every(PERIOD, "dropping stalled streams", this::dropStalled);
    }

    /** Blocks until the stream has its place, so that a refusal can still be a status. */
    Multi<Tail.Frame> open(StreamFilter filter, @Nullable Long seconds, Runnable hangUp) {
        Open stream = begin(filter, hangUp);
        Instant end = Instant.now().plusSeconds(seconds == null ? MOST_SECONDS : Math.min(seconds, MOST_SECONDS));
        return Multi.createBy()
                .repeating()
                .uni(() -> Uni.createFrom().item(stream.tail::next).runSubscriptionOn(threads))
                .whilst(frames ->
                        !stopping && open.contains(stream) && Instant.now().isBefore(end))
                .onItem()
                .<Tail.Frame>disjoint()
                .invoke(() -> stream.lastMoved = Instant.now())
                .onTermination()
                .invoke(() -> end(stream));
    }

    /** An open stream would hold up the shutdown. Its client goes on at another replica. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    private Open begin(StreamFilter filter, Runnable hangUp) {
        if (stopping || !places.tryAcquire()) {
            throw new ServiceUnavailableException(
                    stopping
                            ? "this replica is shutting down; connect again"
                            : "this replica has " + most + " open streams, which is its limit; try again later");
        }
        Tail tail = null;
        try {
            tail = new Tail(new KafkaConsumer<>(kafka, new StringDeserializer(), new ByteArrayDeserializer()), filter);
            tail.seek(prefix);
            Open stream = new Open(tail, hangUp);
            open.add(stream);
            return stream;
        } catch (RuntimeException failure) {
            places.release();
            Optional.ofNullable(tail).ifPresent(Tail::close);
            throw failure;
        }
    }

    private Uni<Void> dropStalled() {
        Instant limit = Instant.now().minus(LONGEST_STALL);
        for (Open stream : open) {
            if (stream.lastMoved.isBefore(limit)) {
                end(stream);
                stream.hangUp.run();
            }
        }
        return Uni.createFrom().voidItem();
    }

    private void end(Open stream) {
        if (open.remove(stream)) {
            places.release();
            threads.execute(stream.tail::close);
        }
    }

    private static final class Open {
        final Tail tail;
        final Runnable hangUp;
        volatile Instant lastMoved = Instant.now();

        Open(Tail tail, Runnable hangUp) {
            this.tail = tail;
            this.hangUp = hangUp;
        }
    }
}
