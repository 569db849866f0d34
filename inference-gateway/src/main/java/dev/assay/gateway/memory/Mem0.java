package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;

/** The REST server of the open-source Mem0, whose writes are synchronous. */
record Mem0(int topK) implements Protocol {
    @Override
    public Map<String, String> authentication(String key) {
        return key.isEmpty() ? Map.of() : Map.of("X-API-Key", key);
    }

    @Override
    public Future<?> write(MemoryServer server, Conversation conversation, List<Message> session) {
        ObjectNode body = Json.object().put("user_id", conversation.id()).set("messages", Json.tree(session));
        if (conversation.date() != null) {
            body.putObject("metadata").put("date", conversation.date().toString());
        }
        return server.deliver("/memories", body).map(reply -> ServerFault.requireList(reply, "results"));
    }

    @Override
    public Future<List<String>> ask(MemoryServer server, String user, String query) {
        ObjectNode body = Json.object().put("query", query).put("top_k", topK);
        body.putObject("filters").put("user_id", user);
        return server.post("/search", body)
                .map(reply -> ServerFault.requireList(reply, "results")
                        .valueStream()
                        .limit(topK)
                        .map(Mem0::passage)
                        .toList());
    }

    @Override
    public Future<?> reset(MemoryServer server, String user) {
        return server.send("DELETE", "/memories?user_id=" + user, null);
    }

    /** Mem0's own timestamps tell when the run took place, so the session's date comes from the metadata. */
    private static String passage(JsonNode result) {
        String date = result.path("metadata").path("date").asText("");
        return (date.isEmpty() ? "" : "[" + date + "] ") + ServerFault.requireText(result.path("memory"), "memory");
    }
}
