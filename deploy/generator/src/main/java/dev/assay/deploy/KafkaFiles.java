package dev.assay.deploy;

import static java.util.stream.Collectors.joining;

import dev.assay.contracts.Topic;
import java.util.Arrays;

/** Topics and ACLs: as Strimzi's resources, and as commands for any other Kafka. */
record KafkaFiles(String prefix) {
    /** They name no number of replicas, so that the cluster's default holds. */
    String topics() {
        return Arrays.stream(Topic.values())
                .map(topic ->
                        """
                        apiVersion: kafka.strimzi.io/v1
                        kind: KafkaTopic
                        metadata:
                          name: %s
                          labels: {strimzi.io/cluster: assay}
                        spec:
                          partitions: %s
                          config: {%s}
                        """.formatted(topic.fullName(prefix), topic.partitions(), settings(topic, "%s: \"%s\"", ", ")))
                .collect(joining("---\n"));
    }

    String users() {
        return KafkaUser.all(prefix).stream()
                .map(user -> """
                        apiVersion: kafka.strimzi.io/v1
                        kind: KafkaUser
                        metadata:
                          name: %s
                          labels: {strimzi.io/cluster: assay}
                        spec:
                          authentication: {type: scram-sha-512}
                          authorization:
                            type: simple
                            acls:
                        """.formatted(user.name())
                        + user.grants().stream().map(KafkaFiles::acl).collect(joining()))
                .collect(joining("---\n"));
    }

    String setupScript() {
        String topics = Arrays.stream(Topic.values())
                .map(topic -> "topic %s %s %s\n"
                        .formatted(topic.fullName(prefix), topic.partitions(), settings(topic, "%s=%s", " ")))
                .collect(joining());
        // An internal topic of an earlier release takes the present settings. The public ones' are the operator's.
        String renewals = Arrays.stream(Topic.values())
                .filter(topic -> topic.eventType().isEmpty())
                .map(topic -> "renew %s %s\n".formatted(topic.fullName(prefix), settings(topic, "%s=%s", ",")))
                .collect(joining());
        String acls = KafkaUser.all(prefix).stream()
                .flatMap(user -> user.grants().stream()
                        .map(grant -> "allow %s %s %s %s %s\n"
                                .formatted(
                                        user.name(),
                                        grant.operation(),
                                        grant.type(),
                                        grant.name(),
                                        grant.isPrefix() ? "prefixed" : "literal")))
                .collect(joining());
        return """
                # Makes the topics and ACLs, with Kafka's tools on the PATH. It is safe to run again.
                # sh kafka-setup.sh --bootstrap-server HOST:PORT --command-config admin.properties
                # shellcheck shell=sh
                set -eu

                while read -r kind a b c d e; do
                  case $kind in
                    topic) kafka-topics.sh "$@" --create --if-not-exists --topic "$a" --partitions "$b" --config "$c" --config "$d" ;;
                    renew) kafka-configs.sh "$@" --alter --entity-type topics --entity-name "$a" --add-config "$b" ;;
                    allow) kafka-acls.sh "$@" --add --allow-principal "User:$a" --operation "$b" "--$c" "$d" --resource-pattern-type "$e" ;;
                  esac </dev/null
                done <<END
                """ + topics + renewals + acls + "END\n";
    }

    private static String settings(Topic topic, String form, String separator) {
        return topic.settings().entrySet().stream()
                .map(setting -> form.formatted(setting.getKey(), setting.getValue()))
                .collect(joining(separator));
    }

    private static String acl(KafkaUser.Grant grant) {
        return "      - {operations: [%s], resource: {type: %s, name: %s, patternType: %s}}\n"
                .formatted(grant.operation(), grant.type(), grant.name(), grant.isPrefix() ? "prefix" : "literal");
    }
}
