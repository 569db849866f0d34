package dev.assay.gateway.memory;

import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import dev.assay.platform.config.MemoryConfig;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;

/** The calls of one kind of memory server. The conversation's id is its user id. */
public interface Protocol {
    static Protocol of(MemoryConfig config) {
        int size = config.recallSize();
        return switch (config.provider()) {
            case MEM0 -> new Mem0(size);
            case MEMOS -> new MemOs(size);
            case MEMOBASE -> new Memobase(config.baseUrl(), size);
            case HTTP -> new HttpMemory(size);
        };
    }

    /** The key is empty if there is none. */
    default Map<String, String> authentication(String key) {
        return key.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + key);
    }

    /** Ends only when a question would find the session. */
    Future<?> write(MemoryServer server, Conversation conversation, List<Message> session);

    /** The passages recalled, in the server's order. It stores nothing, and the user may be unknown. */
    Future<List<String>> ask(MemoryServer server, String user, String query);

    /** The user may be unknown. */
    Future<?> reset(MemoryServer server, String user);

    /** What was recalled: a passage a line, or a paragraph if any has several lines. Empty unless it was a question. */
    default Future<String> perform(MemoryServer server, Conversation conversation, List<Message> messages) {
        String user = conversation.id();
        return switch (conversation.action()) {
            case WRITE -> write(server, conversation, messages).map("");
            case RESET -> reset(server, user).map("");
            case ASK ->
                ask(server, user, messages.get(messages.size() - 1).content()).map(Protocol::joined);
        };
    }

    private static String joined(List<String> passages) {
        List<String> kept = passages.stream()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList();
        return String.join(kept.stream().anyMatch(text -> text.contains("\n")) ? "\n\n" : "\n", kept);
    }
}
