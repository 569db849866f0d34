package dev.assay.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.servers.Ports;
import dev.assay.servers.Waiting;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Gives the service under a {@code @QuarkusIntegrationTest} its servers, and gives the test a way to talk to it. The
 * service is its jar or its native binary, whichever was built last. A test gets this in a field of this type.
 */
public class PackagedService implements QuarkusTestResourceLifecycleManager {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Installation installation = TestServers.shared().newInstallation();
    private final int port = Ports.free();

    @Override
    public Map<String, String> start() {
        Map<String, String> settings = new HashMap<>();
        installation
                .environment()
                .forEach((name, value) ->
                        settings.put(name.toLowerCase(Locale.ROOT).replace('_', '.'), value));
        settings.put("quarkus.http.test-port", Integer.toString(port));
        return settings;
    }

    @Override
    public void stop() {}

    @Override
    public void inject(TestInjector injector) {
        injector.injectIntoFields(this, new TestInjector.MatchesType(getClass()));
    }

    /** A path under /api/v1. Any answer but a success is thrown. */
    public JsonNode get(String path) {
        return answer(request(path));
    }

    public JsonNode post(String path, String yaml) {
        return answer(request(path)
                .header("Content-Type", "application/yaml")
                .POST(HttpRequest.BodyPublishers.ofString(yaml)));
    }

    public JsonNode upload(String path, String name, byte[] file) {
        String head = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n\r\n";
        return answer(request(path)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(head),
                        HttpRequest.BodyPublishers.ofByteArray(file),
                        HttpRequest.BodyPublishers.ofString("\r\n--cut--\r\n"))));
    }

    public void send(Topic topic, Object payload) {
        try (var producer = new KafkaProducer<>(kafka(), new StringSerializer(), new StringSerializer())) {
            var unused = producer.send(new ProducerRecord<>(name(topic), "key", Json.write(payload)));
        }
    }

    /** The first record on the topic that meets the condition. */
    public <T> T receive(Topic topic, Class<T> type, Predicate<T> condition) {
        try (var consumer = new KafkaConsumer<>(kafka(), new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(name(topic)).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            consumer.seekToBeginning(consumer.assignment());
            List<T> records = new ArrayList<>();
            Waiting.until(PATIENCE, () -> {
                consumer.poll(Duration.ofMillis(100)).forEach(record -> records.add(Json.read(record.value(), type)));
                return records.stream().anyMatch(condition);
            });
            return records.stream()
                    .filter(condition)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("it did not come on " + topic + ", which holds " + records));
        }
    }

    private String name(Topic topic) {
        return topic.fullName(installation.topicPrefix());
    }

    private Map<String, Object> kafka() {
        return Map.of("bootstrap.servers", installation.kafka());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://" + Ports.HOST + ":" + port + "/api/v1/" + path))
                .timeout(PATIENCE);
    }

    private static JsonNode answer(HttpRequest.Builder request) {
        HttpResponse<String> response = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (response.statusCode() / 100 != 2) {
            throw new AssertionError(response + ": " + response.body());
        }
        return Json.read(response.body(), JsonNode.class);
    }
}
