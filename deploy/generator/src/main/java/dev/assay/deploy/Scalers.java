package dev.assay.deploy;

import static java.util.stream.Collectors.joining;

import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** KEDA's scalers for the stages whose backlog is lag. */
record Scalers(Checkout checkout) {
    /** A build has at most 32 parts under way, and each is far more work than a trial. */
    private static final int PARTS_A_REPLICA = 8;

    private static final int RECORDS_A_REPLICA = 250;

    String onLag() {
        return Arrays.stream(Service.values())
                .filter(service -> service != Service.GATEWAY && !work(service).isEmpty())
                .map(service -> """
                        apiVersion: keda.sh/v1alpha1
                        kind: ScaledObject
                        metadata:
                          name: assay-%1$s
                        spec:
                          scaleTargetRef: {name: assay-%1$s}
                          minReplicaCount: 2
                          maxReplicaCount: 4
                          triggers:
                        """.formatted(service.shortName())
                        + work(service).stream().map(this::trigger).collect(joining()))
                .collect(joining("---\n"));
    }

    private List<Checkout.Channel> work(Service service) {
        return checkout.channels(service).stream()
                .filter(Checkout.Channel::work)
                .toList();
    }

    /** Kafka 4 no longer speaks the protocol version that KEDA assumes. */
    private String trigger(Checkout.Channel channel) {
        boolean parts = Stream.of(Topic.PERSONA_REQUESTS, Topic.DIALOGUE_REQUESTS, Topic.PERSONAS, Topic.ITEMS)
                .anyMatch(topic -> topic.fullName(checkout.prefix()).equals(channel.topic()));
        return """
                - type: kafka
                  authenticationRef: {name: assay-scaler}
                  metadata:
                    bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
                    version: 2.8.0
                    topic: %s
                    consumerGroup: %s
                    offsetResetPolicy: earliest
                    lagThreshold: "%s"
                """.formatted(channel.topic(), channel.group(), parts ? PARTS_A_REPLICA : RECORDS_A_REPLICA)
                .indent(4);
    }
}
