package dev.assay.platform.messaging;

import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import dev.assay.platform.async.Startups;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Sees that the topics exist, before any channel subscribes to them. */
@Singleton
class TopicSetup {
    private static final int PATIENCE_MILLIS = 10_000;

    private final Map<String, Object> kafka;
    private final String prefix;
    private final int mostPartitions;
    private final boolean mayCreate;
    private final List<Topic> needed;

    TopicSetup(
            @Identifier("default-kafka-broker") Map<String, Object> kafka,
            @ConfigProperty(name = "assay.topics.prefix") String prefix,
            @ConfigProperty(name = "assay.topics.partitions") OptionalInt mostPartitions,
            @ConfigProperty(name = "assay.topics.create") boolean mayCreate,
            @ConfigProperty(name = "quarkus.application.name") String application) {
        this.kafka = new HashMap<>(kafka);
        this.kafka.keySet().retainAll(AdminClientConfig.configNames());
        this.prefix = prefix;
        this.mostPartitions = mostPartitions.orElse(Integer.MAX_VALUE);
        this.mayCreate = mayCreate;
        // Under ACLs a service sees its own topics alone.
        needed = Arrays.stream(Topic.values())
                .filter(topic -> Service.hostedBy(application).stream().anyMatch(topic::isUsedBy))
                .toList();
    }

    void ensure(@Observes @Priority(Interceptor.Priority.LIBRARY_BEFORE - 1) StartupEvent event) throws Exception {
        Startups.waitingFor("Kafka", RetriableException.class::isInstance, this::createMissing);
    }

    private void createMissing() throws InterruptedException, ExecutionException {
        try (Admin admin = Admin.create(kafka)) {
            Set<String> existing = admin.listTopics(new ListTopicsOptions().timeoutMs(PATIENCE_MILLIS))
                    .names()
                    .get();
            List<NewTopic> missing = needed.stream()
                    .map(this::declared)
                    .filter(topic -> !existing.contains(topic.name()))
                    .toList();
            if (!mayCreate && !missing.isEmpty()) {
                throw new IllegalStateException("these topics do not exist, or this Kafka user may not use them: "
                        + missing.stream().map(NewTopic::name).toList());
            }
            for (KafkaFuture<Void> creation :
                    admin.createTopics(missing).values().values()) {
                await(creation);
            }
        }
    }

    private NewTopic declared(Topic topic) {
        int partitions = Math.min(topic.partitions(), mostPartitions);
        String retention = Long.toString(topic.retention().toMillis());
        return new NewTopic(topic.fullName(prefix), Optional.of(partitions), Optional.empty())
                .configs(Map.of(TopicConfig.RETENTION_MS_CONFIG, retention));
    }

    private static void await(KafkaFuture<Void> creation) throws InterruptedException, ExecutionException {
        try {
            creation.get();
        } catch (ExecutionException e) {
            // Another service may have started at the same moment.
            if (!(e.getCause() instanceof TopicExistsException)) {
                throw e;
            }
        }
    }
}
