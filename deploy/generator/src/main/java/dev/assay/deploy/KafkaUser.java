package dev.assay.deploy;

import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A user of Kafka, and the least that it needs. Read and Write each include Describe. */
record KafkaUser(String name, List<Grant> grants) {
    /** @param type {@code topic} or {@code group} */
    record Grant(String operation, String type, String name, boolean isPrefix) {}

    static List<KafkaUser> all(String prefix) {
        List<KafkaUser> users = new ArrayList<>();
        for (Service service : Service.values()) {
            List<Grant> reads = topics("Read", prefix, topic -> topic.isReadableBy(service));
            List<Grant> groups = reads.isEmpty() ? List.of() : groups("Read", groupPrefix(prefix, service));
            // run-service reports every stage's backlog, and replays a dead letter to the topic that it came from.
            boolean oversees = service == Service.RUN;
            List<Grant> writes = topics(
                    "Write",
                    prefix,
                    topic -> topic.writers().contains(service)
                            || (oversees && !topic.readers().isEmpty()));
            List<Grant> watches = oversees ? groups("Describe", prefix + ".") : List.of();
            users.add(of(service.shortName(), Stream.of(reads, groups, writes, watches)));
        }
        users.add(of(
                "subscriber",
                Stream.of(
                        topics("Read", prefix, topic -> topic.eventType().isPresent()),
                        groups("Read", prefix + ".subscriber-"))));
        users.add(of(
                "scaler",
                Stream.of(
                        topics("Describe", prefix, topic -> !topic.readers().isEmpty()),
                        groups("Describe", prefix + "."))));
        return users;
    }

    static String groupPrefix(String prefix, Service service) {
        return prefix + "." + service.shortName() + "-";
    }

    private static KafkaUser of(String name, Stream<List<Grant>> grants) {
        return new KafkaUser("assay-" + name, grants.flatMap(List::stream).toList());
    }

    private static List<Grant> topics(String operation, String prefix, Predicate<Topic> which) {
        return Arrays.stream(Topic.values())
                .filter(which)
                .map(topic -> new Grant(operation, "topic", topic.fullName(prefix), false))
                .toList();
    }

    private static List<Grant> groups(String operation, String start) {
        return List.of(new Grant(operation, "group", start, true));
    }
}
