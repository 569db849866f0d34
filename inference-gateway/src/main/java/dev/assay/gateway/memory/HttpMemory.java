package dev.assay.gateway.memory;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import io.vertx.core.Future;
import java.util.List;

/** Assay's own contract for a team's memory, which docs/memory-servers.md sets out. */
record HttpMemory(int topK) implements Protocol {
    @Override
    public Future<?> write(MemoryServer server, Conversation conversation, List<Message> session) {
        ObjectNode body = about(conversation.id()).set("messages", Json.tree(session));
        if (conversation.date() != null) {
            body.put("date", conversation.date().toString());
        }
        return server.deliver("/write", body);
    }

    @Override
    public Future<List<String>> ask(MemoryServer server, String user, String query) {
        return server.post("/ask", about(user).put("query", query).put("topK", topK))
                .map(reply -> ServerFault.requireList(reply, "passages")
                        .valueStream()
                        .limit(topK)
                        .map(passage -> ServerFault.requireText(passage, "passage"))
                        .toList());
    }

    @Override
    public Future<?> reset(MemoryServer server, String user) {
        return server.post("/reset", about(user));
    }

    private static ObjectNode about(String conversation) {
        return Json.object().put("conversation", conversation);
    }
}
