package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Topic;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ExampleSubscribersTest {
    private static String run;
    private static String model;

    /** The run's partition ends with its events again and then a new one, which shows that all have been read. */
    @BeforeAll
    static void runAndRepeatItsEvents() {
        Stack stack = Stack.shared();
        model = stack.newModel().name();
        run = stack.api.run(Stack.forty(model, "name: subscribed")).run();
        List<ConsumerRecord<String, String>> states = stack.topics().awaitSome(Topic.RUNS, run, 3);
        stack.topics()
                .write(states.stream().map(state -> copy(state, state.value())).toList());
        ProducerRecord<String, String> last =
                copy(states.get(0), states.get(0).value().replace("subscribed", "marker"));
        last.headers().remove("ce_id").add("ce_id", ("marker-" + run).getBytes(StandardCharsets.UTF_8));
        stack.topics().write(List.of(last));
    }

    @Test
    @Tag("slow")
    void pythonPrintsEachEventOnce() {
        assertPrintsEachEventOnce(ExampleSubscriber.python(Stack.shared().installation));
    }

    @Test
    void javaPrintsEachEventOnce() {
        assertPrintsEachEventOnce(ExampleSubscriber.java(Stack.shared().installation));
    }

    private static void assertPrintsEachEventOnce(ExampleSubscriber subscriber) {
        try (subscriber) {
            assertThat(subscriber.until(
                            "run " + run, lines -> lines.stream().anyMatch(line -> line.contains("marker"))))
                    .filteredOn(line -> !line.contains("marker"))
                    .containsExactlyInAnyOrder(
                            "run " + run + " subscribed building",
                            "run " + run + " subscribed running",
                            "run " + run + " subscribed succeeded");
            assertThat(subscriber.until("score " + run, lines -> lines.size() >= 40))
                    .hasSize(40)
                    .contains(
                            "score %s %s default q000002 scored accuracy=1.0000".formatted(run, model),
                            "score %s %s default q000003 scored accuracy=0.0000".formatted(run, model));
            assertThat(subscriber.until("metrics %s %s default final".formatted(run, model), lines -> !lines.isEmpty()))
                    .singleElement()
                    .asString()
                    .contains(" accuracy=0.7500");
        }
    }

    private static ProducerRecord<String, String> copy(ConsumerRecord<String, String> record, String value) {
        return new ProducerRecord<>(
                record.topic(),
                record.partition(),
                record.key(),
                value,
                List.of(record.headers().toArray()));
    }
}
