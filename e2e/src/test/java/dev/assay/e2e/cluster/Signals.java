package dev.assay.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Service;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** Reads what each ScaledObject names, with the credentials that the manifests give KEDA and Prometheus. */
public final class Signals implements AutoCloseable {
    private static final Pattern SUM = Pattern.compile("sum\\((\\w+)\\{namespace=\"assay\"}\\)");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Cluster cluster;
    private final Kubelet kubelet;
    private final Admin scaler;

    Signals(Cluster cluster, Kubelet kubelet, SecuredServers servers) {
        this.cluster = cluster;
        this.kubelet = kubelet;
        JsonNode spec = cluster.production
                .named("TriggerAuthentication", "assay-scaler")
                .get("spec");
        Map<String, String> given = new HashMap<>();
        spec.get("secretTargetRef")
                .forEach(ref -> given.put(ref.get("parameter").asText(), kubelet.key(ref)));
        spec.get("configMapTargetRef")
                .forEach(ref -> given.put(
                        ref.get("parameter").asText(),
                        kubelet.configMap(ref.get("name").asText())
                                .get(ref.get("key").asText())));
        scaler = Admin.create(servers.kafkaClient(given.get("username"), given.get("password"), given.get("ca")));
    }

    /** The replicas that the stage's triggers ask for, before the scaler's least and most are applied. */
    public long wanted(Service service) throws IOException, ExecutionException, InterruptedException {
        double most = 0;
        for (JsonNode trigger : cluster.production
                .named("ScaledObject", Manifests.nameOf(service))
                .at("/spec/triggers")) {
            JsonNode settings = trigger.get("metadata");
            most = Math.max(
                    most,
                    trigger.get("type").asText().equals("kafka")
                            ? lag(settings) / settings.get("lagThreshold").asDouble()
                            : sum(service, settings) / settings.get("threshold").asDouble());
        }
        return (long) Math.ceil(most);
    }

    /** The partitions of each member of a consumer group that has some. */
    public List<List<TopicPartition>> members(String group) throws ExecutionException, InterruptedException {
        return scaler.describeConsumerGroups(List.of(group)).all().get().get(group).members().stream()
                .map(member -> List.copyOf(member.assignment().topicPartitions()))
                .filter(partitions -> !partitions.isEmpty())
                .toList();
    }

    public Map<TopicPartition, Long> committed(String group) throws ExecutionException, InterruptedException {
        return scaler.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().offset()));
    }

    /** A replica's metrics, fetched as the PodMonitor says. */
    public String scrape(Replica replica) throws IOException, InterruptedException {
        JsonNode endpoint = cluster.production.named("PodMonitor", "assay").at("/spec/podMetricsEndpoints/0");
        HttpResponse<String> response = http.send(
                HttpRequest.newBuilder(replica.process()
                                .url()
                                .resolve(endpoint.get("path").asText()))
                        .header("Authorization", "Bearer " + kubelet.key(endpoint.at("/authorization/credentials")))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    @Override
    public void close() {
        scaler.close();
    }

    /** As KEDA counts it under the policy earliest: a partition with no committed offset lags by all that it has. */
    private long lag(JsonNode trigger) throws ExecutionException, InterruptedException {
        String topic = trigger.get("topic").asText();
        Map<TopicPartition, OffsetSpec> ends =
                scaler.describeTopics(List.of(topic)).allTopicNames().get().get(topic).partitions().stream()
                        .collect(Collectors.toMap(
                                info -> new TopicPartition(topic, info.partition()), info -> OffsetSpec.latest()));
        Map<TopicPartition, Long> done = committed(trigger.get("consumerGroup").asText());
        return scaler.listOffsets(ends).all().get().entrySet().stream()
                .mapToLong(end -> end.getValue().offset() - done.getOrDefault(end.getKey(), 0L))
                .sum();
    }

    private double sum(Service service, JsonNode trigger) throws IOException, InterruptedException {
        Matcher query = SUM.matcher(trigger.get("query").asText());
        assertThat(query.matches()).as("the query is a sum of one gauge").isTrue();
        double sum = 0;
        for (Replica replica : cluster.replicas(service)) {
            Matcher sample = Pattern.compile("(?m)^" + query.group(1) + "(?:\\{.*})? (\\S+)")
                    .matcher(scrape(replica));
            assertThat(sample.find()).as("the scrape has " + query.group(1)).isTrue();
            sum += Double.parseDouble(sample.group(1));
        }
        return sum;
    }
}
