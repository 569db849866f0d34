package dev.assay.e2e.speed;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.score.ScoreEvent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** The time from each reply's leaving the provider to its score's reaching a subscriber. */
final class ScoreDelays {
    private final AtomicLongArray replied;
    private final CompletableFuture<double[]> seconds;

    /** It hears the scores that are published from now on. */
    ScoreDelays(String kafka, int items) {
        replied = new AtomicLongArray(items);
        KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", kafka), new StringDeserializer(), new StringDeserializer());
        List<TopicPartition> partitions = consumer.partitionsFor(Topic.SCORES.fullName("assay")).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
        consumer.assign(partitions);
        consumer.endOffsets(partitions).forEach(consumer::seek);
        seconds = CompletableFuture.supplyAsync(() -> listen(consumer, items));
    }

    void willReply(int item, Duration after) {
        replied.compareAndSet(item, 0, System.nanoTime() + after.toNanos());
    }

    /** Waits for the last score, and gives the delays of the replies up to a time of {@link System#nanoTime}. */
    double[] seconds(long until) {
        double[] all = seconds.join();
        return IntStream.range(0, all.length)
                .filter(item -> replied.get(item) <= until)
                .mapToDouble(item -> all[item])
                .toArray();
    }

    private double[] listen(KafkaConsumer<String, String> consumer, int items) {
        double[] delays = new double[items];
        try (consumer) {
            for (int heard = 0; heard < items; ) {
                for (var record : consumer.poll(Duration.ofMillis(100))) {
                    int item = Integer.parseInt(
                            Json.read(record.value(), ScoreEvent.class).item().substring(1));
                    if (delays[item] == 0) {
                        delays[item] = (System.nanoTime() - replied.get(item)) / 1e9;
                        heard++;
                    }
                }
            }
        }
        return delays;
    }
}
