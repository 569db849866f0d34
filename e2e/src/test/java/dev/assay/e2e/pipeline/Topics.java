package dev.assay.e2e.pipeline;

import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Topic;
import dev.assay.testkit.Installation;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** An installation's topics, through Kafka's plain clients. */
public record Topics(Installation installation) {
    /** All that the topic holds now with this text in its value. */
    public List<ConsumerRecord<String, String>> read(Topic topic, String text) {
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings(), new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions =
                    consumer.partitionsFor(topic.fullName(installation.topicPrefix())).stream()
                            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                            .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
            return records.stream()
                    .filter(record -> record.value() != null && record.value().contains(text))
                    .toList();
        }
    }

    /** As {@link #read}, each checked against the AsyncAPI document, and without repeats, as a subscriber has them. */
    List<ConsumerRecord<String, String>> events(Topic topic, String text) {
        EventContract contract = EventContract.of(topic, installation.topicPrefix());
        Map<String, ConsumerRecord<String, String>> byId = new LinkedHashMap<>();
        for (ConsumerRecord<String, String> record : read(topic, text)) {
            contract.check(record);
            byId.putIfAbsent(header(record, "ce_id"), record);
        }
        return List.copyOf(byId.values());
    }

    /** As {@link #read}, once there are at least so many. */
    List<ConsumerRecord<String, String>> awaitSome(Topic topic, String text, int least) {
        return await().atMost(Api.PATIENCE).until(() -> read(topic, text), records -> records.size() >= least);
    }

    /** For each of the services' channels, how many replicas hold some of its partitions now. */
    List<Long> readers(List<String> channels) {
        try (Admin admin = Admin.create(settings())) {
            return channels.stream()
                    .map(channel -> installation.topicPrefix() + "." + channel)
                    .map(group -> admin.describeConsumerGroups(List.of(group))
                            .describedGroups()
                            .get(group)
                            .toCompletionStage()
                            .toCompletableFuture()
                            .join())
                    .map(group -> group.members().stream()
                            .filter(member ->
                                    !member.assignment().topicPartitions().isEmpty())
                            .count())
                    .toList();
        }
    }

    public void write(List<ProducerRecord<String, String>> records) {
        try (KafkaProducer<String, String> producer =
                new KafkaProducer<>(settings(), new StringSerializer(), new StringSerializer())) {
            records.forEach(record -> {
                var unused = producer.send(record);
            });
        }
    }

    ProducerRecord<String, String> record(Topic topic, String key, String value) {
        return new ProducerRecord<>(topic.fullName(installation.topicPrefix()), key, value);
    }

    public static String header(ConsumerRecord<String, String> record, String name) {
        return new String(record.headers().lastHeader(name).value(), StandardCharsets.UTF_8);
    }

    private Map<String, Object> settings() {
        return Map.of("bootstrap.servers", installation.kafka());
    }
}
