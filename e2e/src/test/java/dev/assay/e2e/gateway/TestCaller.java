package dev.assay.e2e.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.platform.records.Withdrawal;
import dev.assay.testkit.Installation;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Plays run-service's part on the gateway's topics. It resends only when told to, so that a lost request shows. */
final class TestCaller implements AutoCloseable {
    private final String prefix;
    private final KafkaProducer<String, String> producer;
    private final Map<String, BlockingQueue<InferenceResult>> results = new ConcurrentHashMap<>();
    private final Thread reader;
    private volatile boolean open = true;

    TestCaller(Installation installation) {
        prefix = installation.topicPrefix();
        Map<String, Object> settings = Map.of("bootstrap.servers", installation.kafka());
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        reader = new Thread(() -> read(settings));
        reader.setDaemon(true);
        reader.start();
    }

    /** A request with an id and an owner of its own. */
    static InferenceRequest request(Call call) {
        String id = UUID.randomUUID().toString();
        return new InferenceRequest(id, Caller.RUN, "run-" + id, call, false, 0);
    }

    static InferenceRequest request(String model, String prompt) {
        return request(call(model, prompt, Parameters.NONE));
    }

    static Call call(String model, String prompt, Parameters parameters) {
        return new Call(model, List.of(Message.user(prompt)), parameters);
    }

    /** Requests of one owner, each with its id for a prompt. */
    static List<InferenceRequest> requests(String model, int count) {
        String owner = UUID.randomUUID().toString();
        return IntStream.range(0, count)
                .mapToObj(i -> owner + "/" + i)
                .map(id -> new InferenceRequest(id, Caller.RUN, owner, call(model, id, Parameters.NONE), false, 0))
                .toList();
    }

    InferenceResult ask(InferenceRequest request) {
        return ask(List.of(request)).get(0);
    }

    InferenceResult ask(String model, String prompt) {
        return ask(request(model, prompt));
    }

    List<InferenceResult> ask(List<InferenceRequest> requests) {
        send(requests);
        return results(requests);
    }

    void send(List<InferenceRequest> requests) {
        requests.forEach(request -> publish(Topic.INFERENCE_REQUESTS, request.id(), request));
        producer.flush();
    }

    /** As Kafka delivers a record again: with the time at which it was first sent. */
    void sendAsOf(InferenceRequest request, long epochMillis) {
        String topic = Topic.INFERENCE_REQUESTS.fullName(prefix);
        var unused = producer.send(new ProducerRecord<>(topic, null, epochMillis, request.id(), Json.write(request)));
        producer.flush();
    }

    /** Reaches every replica, as a resend may after partitions have moved. */
    void sendToEveryPartition(InferenceRequest request) {
        String topic = Topic.INFERENCE_REQUESTS.fullName(prefix);
        for (int partition = 0; partition < producer.partitionsFor(topic).size(); partition++) {
            var unused = producer.send(new ProducerRecord<>(topic, partition, request.id(), Json.write(request)));
        }
        producer.flush();
    }

    /** Returns when the gateways have read all that was sent: each partition is read in order. */
    void awaitReceipt() {
        InferenceRequest marker = request("no-such-model", "Hi");
        sendToEveryPartition(marker);
        results(Collections.nCopies(
                producer.partitionsFor(Topic.INFERENCE_REQUESTS.fullName(prefix))
                        .size(),
                marker));
    }

    void withdraw(String owner) {
        publish(Topic.INFERENCE_WITHDRAWALS, owner, new Withdrawal(owner));
    }

    /** Takes the next result of each. */
    List<InferenceResult> results(List<InferenceRequest> requests) {
        return requests.stream().map(this::result).toList();
    }

    /** Those with no result that is yet to be taken. */
    List<InferenceRequest> unanswered(List<InferenceRequest> requests) {
        return requests.stream()
                .filter(request -> queue(request.id()).isEmpty())
                .toList();
    }

    @Override
    public void close() {
        open = false;
        producer.close();
    }

    private InferenceResult result(InferenceRequest request) {
        try {
            InferenceResult result = queue(request.id()).poll(Gateways.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(result).as("the result of %s", request.id()).isNotNull();
            return result;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private void publish(Topic topic, String key, Object value) {
        var unused = producer.send(new ProducerRecord<>(topic.fullName(prefix), key, Json.write(value)));
    }

    private BlockingQueue<InferenceResult> queue(String id) {
        return results.computeIfAbsent(id, key -> new LinkedBlockingQueue<>());
    }

    private void read(Map<String, Object> settings) {
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(Topic.RUN_RESULTS.fullName(prefix)).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            consumer.seekToBeginning(List.of());
            while (open) {
                consumer.poll(Duration.ofMillis(200))
                        .forEach(record -> queue(record.key()).add(Json.read(record.value(), InferenceResult.class)));
            }
        }
    }
}
