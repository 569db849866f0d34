import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * Prints a line for each of Assay's scores, metrics, runs and alerts. It needs only kafka-clients and
 * jackson-databind. See docs/topics.md.
 */
@SuppressWarnings("DefaultPackage") // It is run as a single source file, from any folder.
public final class Subscriber {
    private static final String USAGE = "usage: KAFKA [TOPIC...] [--prefix PREFIX] [--group GROUP] [-X NAME=VALUE]...";
    private static final List<String> TOPICS = List.of("scores", "metrics", "runs", "alerts");
    private static final int REMEMBERED = 100_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The latest events' ids. A subscriber that stores what it reads would use a unique key in its database. */
    private final Set<List<String>> seen = new LinkedHashSet<>();

    private Subscriber() {}

    public static void main(String[] arguments) {
        Options options = Options.of(arguments);
        Subscriber subscriber = new Subscriber();
        try (var consumer = new KafkaConsumer<>(options.kafka(), new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(options.topics());
            // A poll commits only what earlier polls gave, so a crash repeats events and loses none.
            while (!System.out.checkError()) {
                consumer.poll(Duration.ofSeconds(1)).forEach(subscriber::print);
            }
        }
    }

    private void print(ConsumerRecord<String, String> record) {
        try {
            String line = describe(header(record, "ce_type"), JSON.readTree(record.value()));
            if (isNew(List.of(header(record, "ce_source"), header(record, "ce_id")))) {
                System.out.println(line);
            }
        } catch (JsonProcessingException | IllegalArgumentException fault) {
            System.err.printf("skipped %s/%d/%d: %s%n", record.topic(), record.partition(), record.offset(), fault);
        }
    }

    private boolean isNew(List<String> id) {
        boolean added = seen.add(id);
        if (seen.size() > REMEMBERED) {
            seen.remove(seen.iterator().next());
        }
        return added;
    }

    private static String describe(String type, JsonNode data) {
        return switch (type) {
            case "assay.score.v1" -> {
                StringJoiner line = line("score", data, "run", "subject", "variant", "item", "outcome");
                data.required("scores").properties().forEach(each -> line.add(figure(each.getKey(), each.getValue())));
                yield line.toString();
            }
            case "assay.metric.v1" -> {
                StringJoiner line = line("metrics", data, "run", "subject", "variant")
                        .add(data.required("final").asBoolean() ? "final" : "running");
                for (JsonNode metric : data.required("metrics")) {
                    if (metric.required("slice").isEmpty()) {
                        line.add(figure(metric.required("metric").asText(), metric.required("value")));
                    }
                }
                yield line.toString();
            }
            case "assay.run.v1" -> line("run", data, "run", "name", "state").toString();
            case "assay.alert.v1" -> "alert " + data;
            default -> type + " " + data;
        };
    }

    private static StringJoiner line(String kind, JsonNode data, String... fields) {
        StringJoiner line = new StringJoiner(" ").add(kind);
        for (String field : fields) {
            line.add(data.required(field).asText());
        }
        return line;
    }

    private static String figure(String name, JsonNode value) {
        return name + "=" + (value.isNull() ? "none" : String.format(Locale.ROOT, "%.4f", value.asDouble()));
    }

    private static String header(ConsumerRecord<String, String> record, String name) {
        Header header = record.headers().lastHeader(name);
        if (header == null || header.value() == null) {
            throw new IllegalArgumentException("it has no header " + name);
        }
        return new String(header.value(), StandardCharsets.UTF_8);
    }

    private record Options(Map<String, Object> kafka, List<String> topics) {
        static Options of(String[] arguments) {
            Map<String, Object> kafka =
                    new HashMap<>(Map.of("enable.auto.commit", false, "auto.offset.reset", "earliest"));
            String prefix = "assay";
            List<String> words = new ArrayList<>();
            Deque<String> rest = new ArrayDeque<>(List.of(arguments));
            while (!rest.isEmpty()) {
                String word = rest.pop();
                require(!word.startsWith("-") || !rest.isEmpty());
                switch (word) {
                    case "--prefix" -> prefix = rest.pop();
                    case "--group" -> kafka.putAll(Map.of("group.id", rest.pop(), "enable.auto.commit", true));
                    case "-X" -> {
                        String[] setting = rest.pop().split("=", 2);
                        require(setting.length == 2);
                        kafka.put(setting[0], setting[1]);
                    }
                    default -> {
                        require(!word.startsWith("-"));
                        words.add(word);
                    }
                }
            }
            require(!words.isEmpty());
            kafka.put("bootstrap.servers", words.remove(0));
            String start = prefix + ".";
            kafka.putIfAbsent("group.id", start + "subscriber-" + UUID.randomUUID());
            return new Options(
                    kafka,
                    (words.isEmpty() ? TOPICS : words)
                            .stream().map(start::concat).toList());
        }

        private static void require(boolean understood) {
            if (!understood) {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
    }
}
