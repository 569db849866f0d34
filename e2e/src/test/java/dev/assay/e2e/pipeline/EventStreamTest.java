package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The public topics as server-sent events. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EventStreamTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    private record Frame(String id, String name, JsonNode event) {}

    @Test
    void aStreamGivesTheTopicsEventsFromNowOnThatPassItsFilters() throws Exception {
        String spec = Stack.forty("baseline/oracle", "limit: 5, labels: {desk: %s}");
        api.run(spec.formatted("streamed"));
        try (Client client = new Client("topics=scores,runs&label=desk=streamed", null)) {
            assertThat(client.next().name()).isEqualTo("heartbeat");
            api.run(spec.formatted("other"));
            String run = api.run(spec.formatted("streamed")).run();

            List<JsonNode> events = client.events(8).stream().map(Frame::event).toList();

            assertThat(events)
                    .containsExactlyInAnyOrderElementsOf(Stream.of(Topic.SCORES, Topic.RUNS)
                            .flatMap(topic -> stack.topics().events(topic, run).stream())
                            .map(EventStreamTest::structured)
                            .toList());
        }
    }

    @Test
    void aClientThatComesBackWithItsLastIdMissesNothingAndGetsNothingTwice() throws Exception {
        String run = api.run(Stack.forty("baseline/oracle", "name: resumed")).run();
        String query = "topics=scores&run=resumed@latest&from=start";
        List<Frame> frames = new ArrayList<>();

        try (Client client = new Client(query, null)) {
            frames.addAll(client.events(13));
        }
        try (Client client = new Client(query, frames.get(12).id())) {
            frames.addAll(client.events(14));
        }
        try (Client client = new Client(query + "&after=" + frames.get(26).id(), null)) {
            frames.addAll(client.events(13));
            assertThat(client.next().name()).isEqualTo("heartbeat");
        }

        assertThat(frames)
                .map(frame -> frame.event().get("id").asText())
                .containsExactlyInAnyOrderElementsOf(stack.topics().events(Topic.SCORES, run).stream()
                        .map(ConsumerRecord::key)
                        .toList());
    }

    /** Far more is published than the sockets hold, and the oldest is then deleted. A stream that kept up would have it. */
    @Test
    void aClientThatDoesNotReadIsNotReadAheadForAndIsToldOfWhatExpired() throws Exception {
        int count = 3000;
        String topic = Topic.NEWS.fullName(stack.installation.topicPrefix());
        try (Client client = new Client("topics=market.news&feed=bulk", null);
                Admin admin = Admin.create(Map.of("bootstrap.servers", stack.installation.kafka()))) {
            long first = Long.parseLong(client.next().id().split("_", -1)[1]);
            stack.topics()
                    .write(IntStream.range(0, count)
                            .mapToObj(number -> news(topic, number))
                            .toList());
            admin.deleteRecords(Map.of(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(first + count - 1)))
                    .all()
                    .get();

            int received = 0;
            Frame frame = client.events(1).get(0);
            for (; !frame.name().equals("gap"); frame = client.events(1).get(0)) {
                assertThat(frame.event().get("id").asInt())
                        .isEqualTo(received++)
                        .isLessThan(count - 1);
            }

            assertThat(frame.event().get("topic").asText()).isEqualTo("market.news");
            assertThat(client.events(1).get(0).event().get("id").asInt()).isEqualTo(count - 1);
        }
    }

    @Test
    void aStreamEndsWhenItsTimeIsUp() {
        assertThat(Api.body(api.get("stream?topics=alerts&schedule=none&seconds=1")))
                .matches("(id:alerts[_\\d]+\nevent:heartbeat\ndata:\\{}\n\n)+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            topics=score           | 400 | did you mean 'scores'
            topics=answers         | 400 | unknown public topic
            label=team             | 400 | NAME=VALUE
            from=yesterday         | 400 | now or start
            after=17               | 400 | is not the id
            after=runs_99999999999 | 400 | is not the id
            run=nobody             | 404 | unknown run
            """)
    void aMistakeIsRefusedBeforeTheStreamBegins(String query, int status, String cause) {
        HttpResponse<String> response = api.get("stream?" + query);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(cause);
    }

    private static ProducerRecord<String, String> news(String topic, int number) {
        ProducerRecord<String, String> record =
                new ProducerRecord<>(topic, 0, "*", Json.write(Map.of("feed", "bulk", "title", "x".repeat(10_000))));
        record.headers()
                .add("ce_type", "assay.news.v1".getBytes(StandardCharsets.UTF_8))
                .add("ce_id", Integer.toString(number).getBytes(StandardCharsets.UTF_8));
        return record;
    }

    private static JsonNode structured(ConsumerRecord<String, String> record) {
        ObjectNode event = Json.object().put("datacontenttype", "application/json");
        Stream.of("specversion", "id", "source", "type", "partitionkey")
                .forEach(name -> event.put(name, Topics.header(record, "ce_" + name)));
        return event.set("data", Json.read(record.value(), JsonNode.class));
    }

    private final class Client implements AutoCloseable {
        private final BufferedReader lines;

        Client(String query, String lastId) throws IOException, InterruptedException {
            HttpRequest.Builder request =
                    HttpRequest.newBuilder(URI.create(stack.process.url() + "/api/v1/stream?" + query));
            Optional.ofNullable(lastId).ifPresent(id -> request.header("Last-Event-ID", id));
            HttpResponse<InputStream> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            assertThat(response.headers().firstValue("content-type")).contains("text/event-stream");
            lines = new BufferedReader(new InputStreamReader(response.body(), StandardCharsets.UTF_8));
        }

        Frame next() throws IOException {
            Map<String, String> fields = new HashMap<>();
            for (String line = lines.readLine(); !line.isEmpty(); line = lines.readLine()) {
                String[] parts = line.split(": ?", 2);
                fields.put(parts[0], parts[1]);
            }
            return new Frame(fields.get("id"), fields.get("event"), Json.read(fields.get("data"), JsonNode.class));
        }

        List<Frame> events(int count) throws IOException {
            List<Frame> frames = new ArrayList<>();
            while (frames.size() < count) {
                Optional.of(next())
                        .filter(frame -> !frame.name().equals("heartbeat"))
                        .ifPresent(frames::add);
            }
            return frames;
        }

        @Override
        public void close() throws IOException {
            lines.close();
        }
    }
}
