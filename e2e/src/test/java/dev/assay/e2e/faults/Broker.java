package dev.assay.e2e.faults;

import dev.assay.contracts.Topic;
import dev.assay.testkit.Installation;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Puts unreadable and repeated records on the deployment's topics, and tells who is in its consumer groups. */
final class Broker {
    private static final String UNREADABLE = "unreadable-";
    private static final int REPEATED = 5;
    private static final List<byte[]> RUBBISH = Arrays.asList(
            null,
            new byte[0],
            new byte[] {(byte) 0xff, 0, (byte) 0xfe, 7},
            utf8("{\"run\": \"cut sho"),
            utf8("null"),
            utf8("[1, 2]"),
            utf8("{}"));

    /** No channel reads heartbeats, a bar only wakes a timer and is not opened, and there are no letters about letters. */
    private static final Set<Topic> NO_LETTERS = EnumSet.of(Topic.HEARTBEATS, Topic.BARS, Topic.DEAD_LETTERS);

    /** The keys of the unreadable records that a channel must send to the dead letters. */
    final Set<String> owedLetters = new HashSet<>();

    private final String prefix;
    private final Map<String, Object> settings;
    private int unreadable;
    private int repeated;

    Broker(Installation installation) {
        prefix = installation.topicPrefix();
        settings = Map.of("bootstrap.servers", installation.kafka(), "fetch.max.wait.ms", 20);
    }

    int unreadable() {
        return unreadable;
    }

    int repeated() {
        return repeated;
    }

    /** One on each partition of each topic. */
    void spoil(Random random) {
        List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
        try (KafkaConsumer<String, byte[]> consumer = consumer()) {
            for (Topic topic : Topic.values()) {
                for (TopicPartition partition : partitions(consumer, topic)) {
                    String key = UNREADABLE + topic.suffix() + "-" + unreadable++;
                    records.add(new ProducerRecord<>(
                            partition.topic(),
                            partition.partition(),
                            key,
                            RUBBISH.get(random.nextInt(RUBBISH.size()))));
                    if (!topic.readers().isEmpty() && !NO_LETTERS.contains(topic)) {
                        owedLetters.add(key);
                    }
                }
            }
        }
        write(records);
    }

    /** On each partition of each topic, copies of its first and latest records and of some between, with their times and headers. */
    void repeat(Random random) {
        List<ProducerRecord<String, byte[]>> copies = new ArrayList<>();
        try (KafkaConsumer<String, byte[]> consumer = consumer()) {
            Map<TopicPartition, Long> ends = consumer.endOffsets(Stream.of(Topic.values())
                    .flatMap(topic -> partitions(consumer, topic).stream())
                    .toList());
            Stream.of(
                            read(consumer, ends, end -> Math.max(0, end - REPEATED)),
                            read(consumer, ends, end -> random.nextLong(Math.max(1, end))),
                            read(consumer, ends, end -> 0))
                    .flatMap(List::stream)
                    .filter(record -> !isUnreadable(record.key()))
                    .forEach(record -> copies.add(new ProducerRecord<>(
                            record.topic(),
                            record.partition(),
                            record.timestamp(),
                            record.key(),
                            record.value(),
                            record.headers())));
        }
        repeated += copies.size();
        write(copies);
    }

    Set<Topic> emptyTopics() {
        try (KafkaConsumer<String, byte[]> consumer = consumer()) {
            return Stream.of(Topic.values())
                    .filter(topic -> consumer.endOffsets(partitions(consumer, topic)).values().stream()
                            .allMatch(end -> end == 0))
                    .collect(Collectors.toCollection(() -> EnumSet.noneOf(Topic.class)));
        }
    }

    /** How many consumer groups count this pod's process among their members. */
    long groupsOf(Pod pod) {
        return groups().stream()
                .filter(group -> group.members().stream()
                        .anyMatch(member -> member.clientId().startsWith(pod.clientPrefix())))
                .count();
    }

    /** The groups whose partitions are not shared by both of a service's present processes, and by them alone. */
    List<String> unsettledGroups(List<Pod> pods) {
        return groups().stream()
                .filter(group -> group.groupState() != GroupState.STABLE
                        || group.members().size() != Deployment.REPLICAS
                        || !group.members().stream()
                                .allMatch(member -> pods.stream()
                                        .anyMatch(pod -> member.clientId().startsWith(pod.clientPrefix()))))
                .map(ConsumerGroupDescription::groupId)
                .toList();
    }

    static boolean isUnreadable(String key) {
        return key != null && key.startsWith(UNREADABLE);
    }

    private Collection<ConsumerGroupDescription> groups() {
        try (Admin admin = Admin.create(settings)) {
            List<String> names = await(admin.listGroups().all()).stream()
                    .map(GroupListing::groupId)
                    .toList();
            return await(admin.describeConsumerGroups(names).all()).values();
        }
    }

    /** A few records of each partition, from the offset that the function gives for its end. */
    private static List<ConsumerRecord<String, byte[]>> read(
            KafkaConsumer<String, byte[]> consumer, Map<TopicPartition, Long> ends, LongUnaryOperator start) {
        List<ConsumerRecord<String, byte[]>> records = new ArrayList<>();
        ends.forEach((partition, end) -> {
            long from = start.applyAsLong(end);
            long until = Math.min(end, from + REPEATED);
            consumer.assign(List.of(partition));
            consumer.seek(partition, from);
            while (consumer.position(partition) < until) {
                consumer.poll(Duration.ofMillis(100)).records(partition).stream()
                        .filter(record -> record.offset() < until)
                        .forEach(records::add);
            }
        });
        return records;
    }

    private void write(List<ProducerRecord<String, byte[]>> records) {
        try (KafkaProducer<String, byte[]> producer =
                new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer())) {
            records.stream().map(producer::send).toList().forEach(Broker::await);
        }
    }

    private KafkaConsumer<String, byte[]> consumer() {
        return new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
    }

    private List<TopicPartition> partitions(KafkaConsumer<?, ?> consumer, Topic topic) {
        return consumer.partitionsFor(topic.fullName(prefix)).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
    }

    private static <T> T await(Future<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("Kafka failed the fault test's own request", e);
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
