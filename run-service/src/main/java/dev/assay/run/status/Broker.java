package dev.assay.run.status;

import dev.assay.contracts.Json;
import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.records.Heartbeat;
import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** What Kafka knows of the stages. It needs Describe on their topics and groups, and reads only heartbeats. Calls block. */
@Singleton
public class Broker {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Map<String, Object> settings;
    private final String prefix;
    private final Admin admin;
    private @Nullable KafkaConsumer<byte[], byte[]> heartbeats;

    Broker(
            @Identifier("default-kafka-broker") Map<String, Object> kafka,
            @ConfigProperty(name = "assay.topics.prefix") String prefix) {
        this.settings = new HashMap<>(kafka);
        this.prefix = prefix;
        settings.keySet().retainAll(AdminClientConfig.configNames());
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) PATIENCE.toMillis());
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, (int) PATIENCE.toMillis());
        admin = Admin.create(settings);
    }

    /** It changes when the topic is made anew, as in another Kafka. */
    public String idOf(Topic topic) {
        return describe(List.of(topic)).get(0).topicId().toString();
    }

    /** By topic, the records that each service has yet to handle. Kafka knows this of a service that is down, too. */
    Map<Service, Map<String, Long>> backlogs() {
        List<Topic> topics = Arrays.stream(Topic.values())
                .filter(topic -> !topic.readers().isEmpty() && topic != Topic.HEARTBEATS)
                .toList();
        Map<Service, Map<String, Long>> backlogs = new EnumMap<>(Service.class);
        for (Reading reading : readings(topics)) {
            backlogs.computeIfAbsent(reading.reader(), unused -> new TreeMap<>())
                    .merge(reading.partition().topic(), Math.max(0, reading.end() - reading.next()), Long::sum);
        }
        return backlogs;
    }

    /**
     * How far a service has read a partition.
     *
     * @param start the offset of the oldest record that Kafka holds
     */
    public record Reading(Service reader, TopicPartition partition, long start, long next, long end) {}

    public List<Reading> readings(List<Topic> topics) {
        List<TopicPartition> partitions = describe(topics).stream()
                .flatMap(topic -> topic.partitions().stream()
                        .map(partition -> new TopicPartition(topic.name(), partition.partition())))
                .toList();
        Map<String, Map<TopicPartition, OffsetAndMetadata>> groups = committed();
        Map<TopicPartition, ListOffsetsResultInfo> starts = offsets(partitions, OffsetSpec.earliest());
        Map<TopicPartition, ListOffsetsResultInfo> ends = offsets(partitions, OffsetSpec.latest());
        List<Reading> readings = new ArrayList<>();
        for (Topic topic : topics) {
            for (Service reader : topic.readers()) {
                for (TopicPartition partition : partitions.stream()
                        .filter(any -> any.topic().equals(topic.fullName(prefix)))
                        .toList()) {
                    long start = Objects.requireNonNull(starts.get(partition)).offset();
                    long next = groups.entrySet().stream()
                            .filter(group -> group.getKey().startsWith(prefix + "." + reader.shortName() + "-"))
                            .map(group -> group.getValue().get(partition))
                            .filter(Objects::nonNull)
                            .mapToLong(OffsetAndMetadata::offset)
                            .reduce(start, Math::max);
                    readings.add(new Reading(
                            reader,
                            partition,
                            start,
                            next,
                            Objects.requireNonNull(ends.get(partition)).offset()));
                }
            }
        }
        return readings;
    }

    /** Those that are not older than a replica's longest silence, oldest first. */
    synchronized List<Heartbeat> recentHeartbeats() {
        if (heartbeats == null) {
            Map<String, Object> reading = new HashMap<>(settings);
            // A fetch that waits at the end of the topic holds up the next request for offsets.
            reading.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 10);
            heartbeats = new KafkaConsumer<>(reading, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        }
        KafkaConsumer<byte[], byte[]> consumer = heartbeats;
        long since = Instant.now().minus(Heartbeat.SILENCE).toEpochMilli();
        List<Heartbeat> beats = new ArrayList<>();
        for (PartitionInfo info : consumer.partitionsFor(Topic.HEARTBEATS.fullName(prefix))) {
            TopicPartition partition = new TopicPartition(info.topic(), info.partition());
            consumer.assign(List.of(partition));
            OffsetAndTimestamp first =
                    consumer.offsetsForTimes(Map.of(partition, since)).get(partition);
            if (first != null) {

                consumer.seek(partition, first.offset());
                readToEnd(consumer, partition, beats);
            }
        }
        return beats;
    }

    @PreDestroy
    void close() {
        admin.close(Duration.ZERO);
    }

    private static void readToEnd(
            KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition, List<Heartbeat> beats) {
        long end =
                Objects.requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (consumer.position(partition) < end) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Kafka gave no heartbeats");
            }
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(200))) {
                Faults.orElse(
                                () -> Optional.of(Json.read(record.value(), Heartbeat.class)),
                                unreadable -> Optional.<Heartbeat>empty())
                        .ifPresent(beats::add);
            }
        }
    }

    private List<TopicDescription> describe(List<Topic> topics) {
        List<String> names =
                topics.stream().map(topic -> topic.fullName(prefix)).toList();
        return List.copyOf(await(admin.describeTopics(names).allTopicNames()).values());
    }

    private Map<String, Map<TopicPartition, OffsetAndMetadata>> committed() {
        Map<String, ListConsumerGroupOffsetsSpec> groups = await(
                        admin.listGroups().all())
                .stream()
                .map(GroupListing::groupId)
                .filter(group -> group.startsWith(prefix + "."))
                .distinct()
                .collect(Collectors.toMap(group -> group, group -> new ListConsumerGroupOffsetsSpec()));
        return groups.isEmpty()
                ? Map.of()
                : await(admin.listConsumerGroupOffsets(groups).all());
    }

    private Map<TopicPartition, ListOffsetsResultInfo> offsets(List<TopicPartition> partitions, OffsetSpec which) {
        return await(admin.listOffsets(
                        partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which)))
                .all());
    }

    private static <T> T await(KafkaFuture<T> answer) {
        try {
            return answer.toCompletionStage().toCompletableFuture().join();
        } catch (CompletionException e) {
            throw new IllegalStateException("Kafka: " + e.getCause(), e);
        }
    }
}
