package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.events.AsyncApi;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** What the AsyncAPI document promises of one topic's records. */
record EventContract(Schema headers, Schema payload, String keyField) {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    static EventContract of(Topic topic, String prefix) {
        JsonNode message = AsyncApi.document(prefix)
                .requiredAt("/channels/" + topic.suffix() + "/messages/"
                        + topic.eventType().orElseThrow());
        close(message.get("payload"));
        return new EventContract(
                SCHEMAS.getSchema(message.get("headers")),
                SCHEMAS.getSchema(message.get("payload")),
                AsyncApi.keyField(topic));
    }

    void check(ConsumerRecord<String, String> record) {
        JsonNode data = Json.read(record.value(), JsonNode.class);
        ObjectNode given = Json.object();
        for (Header header : record.headers()) {
            given.put(header.key(), Topics.header(record, header.key()));
        }
        assertThat(headers.validate(given)).as(given.toString()).isEmpty();
        assertThat(payload.validate(data)).as(record.value()).isEmpty();
        assertThat(record.key())
                .isEqualTo(data.path(keyField).asText("*"))
                .isEqualTo(given.get("ce_partitionkey").asText());
    }

    /** Subscribers must bear fields that they don't know, but Assay must send none that it has not described. */
    private static void close(JsonNode node) {
        node.forEach(EventContract::close);
        if (node instanceof ObjectNode schema && schema.has("properties")) {
            schema.putIfAbsent("additionalProperties", BooleanNode.FALSE);
        }
    }
}
