package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import io.vertx.core.Future;
import java.util.List;
import java.util.stream.Stream;

/** The product API of MemOS, with one cube for each user. */
record MemOs(int topK) implements Protocol {
    private static final int WAIT_SECONDS = 120;

    /** Even a synchronous write leaves tasks with the scheduler, which must end before the next question. */
    @Override
    public Future<?> write(MemoryServer server, Conversation conversation, List<Message> session) {
        String user = conversation.id();
        ObjectNode body = owned(user, "writable_cube_ids").put("async_mode", "sync");
        ArrayNode messages = body.putArray("messages");
        session.forEach(message -> messages.add(Json.tree(message)));
        if (conversation.date() != null) {
            body.put("session_id", user + "-" + conversation.date());
            messages.forEach(message -> ((ObjectNode) message).put("chat_time", conversation.date() + " 00:00:00"));
        }
        return server.deliver("/product/add", body)
                .map(reply -> ServerFault.requireList(checked(reply), "data"))
                .compose(added -> awaitIdle(server, user));
    }

    /** Without {@code relativity}, MemOS drops all that scores under 0.45, where other memories fill their ten. */
    @Override
    public Future<List<String>> ask(MemoryServer server, String user, String query) {
        ObjectNode body = owned(user, "readable_cube_ids")
                .put("query", query)
                .put("top_k", topK)
                .put("relativity", 0);
        return server.post("/product/search", body).map(reply -> {
            JsonNode data = checked(reply).path("data");
            return Stream.of(ServerFault.requireList(data, "text_mem"), data.path("pref_mem"))
                    .flatMap(JsonNode::valueStream)
                    .flatMap(cube -> ServerFault.requireList(cube, "memories").valueStream())
                    .map(found -> ServerFault.requireText(found.path("memory"), "memory"))
                    .toList();
        });
    }

    /** MemOS 2.0.33 reports a failure after it has deleted, so a search tells whether anything is left. */
    @Override
    public Future<?> reset(MemoryServer server, String user) {
        return server.post("/product/delete_memory", owned(user, "writable_cube_ids"))
                .compose(reply ->
                        checked(reply).path("data").path("status").asText().equals("success")
                                ? Future.succeededFuture(reply)
                                : ask(server, user, "anything").map(left -> {
                                    if (!left.isEmpty()) {
                                        throw new ServerFault("nothing was deleted: "
                                                + reply.path("message").asText());
                                    }
                                    return reply;
                                }));
    }

    /** The call's own timeout ends the waiting. */
    private static Future<Void> awaitIdle(MemoryServer server, String user) {
        String path = "/product/scheduler/wait?user_name=" + user + "&timeout_seconds=" + WAIT_SECONDS;
        return server.send("POST", path, null).compose(reply -> {
            JsonNode timedOut = reply.path("data").path("timed_out");
            if (!timedOut.isBoolean()) {
                throw new ServerFault("the reply does not say whether the scheduler is idle");
            }
            return timedOut.asBoolean() ? awaitIdle(server, user) : Future.succeededFuture();
        });
    }

    private static ObjectNode owned(String user, String cubes) {
        ObjectNode body = Json.object().put("user_id", user);
        body.putArray(cubes).add(user);
        return body;
    }

    private static JsonNode checked(JsonNode reply) {
        int code = reply.path("code").asInt(200);
        if (code != 200) {
            throw new ServerFault(code, reply.path("message").asText());
        }
        return reply;
    }
}
