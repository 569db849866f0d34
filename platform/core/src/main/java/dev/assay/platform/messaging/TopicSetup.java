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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Sees that the topics exist, and keep no record longer than is declared, before any channel subscribes to them. */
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
        Startups.waitingFor("Kafka", RetriableException.class::isInstance, this::setUp);
    }

    private void setUp() throws InterruptedException, ExecutionException {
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
            if (mayCreate) {
                shorten(admin, existing);
            }
        }
    }

    /** The internal topics alone: how long subscribers have for the public ones is the operator's to change. */
    private void shorten(Admin admin, Set<String> existing) throws InterruptedException, ExecutionException {
        Map<ConfigResource, Topic> topics = needed.stream()
                .filter(topic -> topic.eventType().isEmpty() && existing.contains(topic.fullName(prefix)))
                .collect(Collectors.toMap(
                        topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic.fullName(prefix)),
                        topic -> topic));
        Map<ConfigResource, Config> configs =
                admin.describeConfigs(topics.keySet()).all().get();
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        topics.forEach((resource, topic) -> topic.settings().forEach((name, declared) -> {
            long present = Long.parseLong(
                    Objects.requireNonNull(configs.get(resource)).get(name).value());
            // Below zero is for ever.
            if (present < 0 || present > declared) {
                changes.computeIfAbsent(resource, unused -> new ArrayList<>())
                        .add(new AlterConfigOp(new ConfigEntry(name, declared.toString()), AlterConfigOp.OpType.SET));
            }
        }));
        admin.incrementalAlterConfigs(changes).all().get();
    }

    private NewTopic declared(Topic topic) {
        int partitions = Math.min(topic.partitions(), mostPartitions);
        Map<String, String> settings = new HashMap<>();
        topic.settings().forEach((name, millis) -> settings.put(name, millis.toString()));
        return new NewTopic(topic.fullName(prefix), Optional.of(partitions), Optional.empty()).configs(settings);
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
