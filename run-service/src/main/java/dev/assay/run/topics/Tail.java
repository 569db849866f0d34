package dev.assay.run.topics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;

/**
 * One client's place in the public topics. Nothing is read until the client has taken the last batch, so Kafka is the
 * buffer of a slow one, and it misses nothing that Kafka still holds. Every method blocks.
 */
final class Tail implements AutoCloseable {
    private static final String HEARTBEAT = "heartbeat";
    private static final String GAP = "gap";

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration HEARTBEAT_PERIOD = Duration.ofSeconds(10);

    private final Consumer<String, byte[]> consumer;
    private final StreamFilter filter;
    private final Map<Topic, List<Long>> offsets = new EnumMap<>(Topic.class);
    private final Map<String, Topic> topics = new HashMap<>();
    private Instant lastSent = Instant.EPOCH;
    private boolean closed;

    /** A server-sent event. */
    record Frame(String id, String name, String data) {}

    Tail(Consumer<String, byte[]> consumer, StreamFilter filter) {
        this.consumer = consumer;
        this.filter = filter;
    }

    synchronized void seek(String prefix) {
        filter.topics().forEach(topic -> topics.put(topic.fullName(prefix), topic));
        List<TopicPartition> partitions = topics.keySet().stream()
                .flatMap(name -> IntStream.range(
                                0, consumer.partitionsFor(name, PATIENCE).size())
                        .mapToObj(number -> new TopicPartition(name, number)))
                .toList();
        consumer.assign(partitions);
        Map<TopicPartition, Long> firsts = consumer.beginningOffsets(partitions, PATIENCE);
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, PATIENCE);
        for (TopicPartition partition : partitions) {
            long end = Objects.requireNonNull(ends.get(partition));
            long offset = start(partition, Objects.requireNonNull(firsts.get(partition)), end);
            if (offset > end) {
                throw Cursor.foreign(filter.cursor().text());
            }
            offsets.computeIfAbsent(topic(partition), unused -> new ArrayList<>())
                    .add(offset);
            consumer.seek(partition, offset);
        }
    }

    /** Often empty. The first frame is a heartbeat, so that a client has its place before any event comes. */
    synchronized List<Frame> next() {
        if (closed) {
            return List.of();
        }
        Instant now = Instant.now();
        List<Frame> frames =
                now.isBefore(lastSent.plus(HEARTBEAT_PERIOD)) ? read() : List.of(frame(HEARTBEAT, Json.object()));
        lastSent = frames.isEmpty() ? lastSent : now;
        return frames;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            consumer.close(CloseOptions.timeout(POLL));
        }
    }

    /** A partition that the cursor's topic lacks was added since, so all of it is new. */
    private long start(TopicPartition partition, long first, long end) {
        List<Long> known = filter.cursor().offsets().get(topic(partition));
        if (known == null) {
            return filter.fromStart() ? first : end;
        }
        return partition.partition() < known.size() ? known.get(partition.partition()) : first;
    }

    private List<Frame> read() {
        List<Frame> frames = new ArrayList<>();
        try {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(POLL)) {
                advance(new TopicPartition(record.topic(), record.partition()), record.offset() + 1);
                structured(record)
                        .ifPresent(event -> frames.add(frame(event.path("type").asText(), event)));
            }
        } catch (OffsetOutOfRangeException expired) {
            consumer.beginningOffsets(expired.partitions(), PATIENCE).forEach((partition, first) -> {
                consumer.seek(partition, first);
                advance(partition, first);
                frames.add(frame(
                        GAP,
                        Json.object().put("topic", topic(partition).suffix()).put("partition", partition.partition())));
            });
        }
        return frames;
    }

    private void advance(TopicPartition partition, long offset) {
        Objects.requireNonNull(offsets.get(topic(partition))).set(partition.partition(), offset);
    }

    private Topic topic(TopicPartition partition) {
        return Objects.requireNonNull(topics.get(partition.topic()));
    }

    private Frame frame(String name, ObjectNode data) {
        return new Frame(new Cursor(offsets).text(), name, Json.write(data));
    }

    /** The CloudEvent in structured mode, if the client wants it. A record that is none was not written by Assay. */
    private Optional<ObjectNode> structured(ConsumerRecord<String, byte[]> record) {
        ObjectNode event = Json.object();
        for (Header header : record.headers()) {
            if (header.key().startsWith("ce_") && header.value() != null) {
                event.put(header.key().substring("ce_".length()), new String(header.value(), StandardCharsets.UTF_8));
            }
        }
        String type =
                Objects.requireNonNull(topics.get(record.topic())).eventType().orElseThrow();
        if (!type.equals(event.path("type").asText()) || !isWanted(record.value())) {
            return Optional.empty();
        }
        // As it was written, so that a price keeps its digits.
        return Optional.of(event.put("datacontenttype", "application/json")
                .putRawValue("data", new RawValue(new String(record.value(), StandardCharsets.UTF_8))));
    }

    private boolean isWanted(byte[] data) {
        try {
            return filter.passes(Json.read(data, JsonNode.class));
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }
}
