package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Urls;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;

/** Memobase, which buffers what is written and reports most failures as an {@code errno} in a 200. */
record Memobase(String baseUrl, int maxTokens) implements Protocol {
    private static final int NOT_FOUND = 404;

    /** Its default template adds headings, and tells the model not to mention what it remembers. */
    private static final String TEMPLATE = "{profile_section}\n{event_section}";

    /** A server with no access token still wants the header. */
    @Override
    public Map<String, String> authentication(String key) {
        return Protocol.super.authentication(key.isEmpty() ? "none" : key);
    }

    @Override
    public Future<?> write(MemoryServer server, Conversation conversation, List<Message> session) {
        String user = conversation.id();
        ObjectNode blob = Json.object().put("blob_type", "chat");
        ArrayNode messages = blob.putObject("blob_data").putArray("messages");
        for (Message message : session) {
            // It knows no system role.
            ObjectNode turn = messages.addObject()
                    .put("role", message.role() == Message.Role.ASSISTANT ? "assistant" : "user")
                    .put("content", message.content());
            if (conversation.date() != null) {
                turn.put("created_at", conversation.date().toString());
            }
        }
        return ensureUser(server, user)
                .compose(known -> server.deliver(api("/blobs/insert/" + user + "?wait_process=true"), blob))
                .map(Memobase::data)
                .compose(
                        buffered -> server.send("POST", api("/users/buffer/" + user + "/chat?wait_process=true"), null))
                .map(Memobase::data);
    }

    @Override
    public Future<List<String>> ask(MemoryServer server, String user, String query) {
        String path = api("/users/context/" + user) + "?max_token_size=" + maxTokens
                + "&chats_str=" + Urls.encode(Json.write(List.of(Message.user(query))))
                + "&customize_context_prompt=" + Urls.encode(TEMPLATE);
        return server.send("GET", path, null).map(reply -> {
            if (isUnknownUser(reply)) {
                return List.of();
            }
            // An empty profile is a bare bullet.
            return ServerFault.requireText(data(reply).path("context"), "context")
                    .lines()
                    .filter(line -> !line.strip().equals("-"))
                    .toList();
        });
    }

    @Override
    public Future<?> reset(MemoryServer server, String user) {
        return server.send("DELETE", api("/users/" + user), null)
                .map(reply -> isUnknownUser(reply) ? reply : data(reply));
    }

    /** Creating a user twice is an error that looks like any other. */
    private Future<JsonNode> ensureUser(MemoryServer server, String user) {
        return server.send("GET", api("/users/" + user), null)
                .compose(reply -> isUnknownUser(reply)
                        ? server.post(
                                api("/users"), Json.object().put("id", user).set("data", Json.object()))
                        : Future.succeededFuture(reply))
                .map(Memobase::data);
    }

    private String api(String path) {
        return baseUrl.matches(".*/api/v1/*(\\?.*)?") ? path : "/api/v1" + path;
    }

    private static boolean isUnknownUser(JsonNode reply) {
        return reply.path("errno").asInt() == NOT_FOUND;
    }

    private static JsonNode data(JsonNode reply) {
        int errno = reply.path("errno").asInt(-1);
        if (errno != 0) {
            throw new ServerFault(errno, reply.path("errmsg").asText("the reply has no errno"));
        }
        return reply.path("data");
    }
}
