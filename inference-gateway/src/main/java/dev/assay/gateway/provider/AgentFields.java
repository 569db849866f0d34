package dev.assay.gateway.provider;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How a stateful model learns what a call is. Headers and metadata say the same, since frameworks pass on only one. */
final class AgentFields {
    /** A chat completion needs a message, and a reset has none. */
    private static final List<Message> RESET = List.of(Message.user("Forget this conversation."));

    private AgentFields() {}

    static List<Message> messages(Call call) {
        return call.resets() ? RESET : call.messages();
    }

    /** The values are text, as OpenAI's API requires. */
    static Map<String, String> metadata(Conversation conversation) {
        Map<String, String> fields = new TreeMap<>();
        fields.put("conversation", conversation.id());
        fields.put("action", Json.tree(conversation.action()).asText());
        fields.put("read_only", String.valueOf(conversation.action() == Conversation.Action.ASK));
        if (conversation.date() != null) {
            fields.put("date", conversation.date().toString());
        }
        return fields;
    }

    static Map<String, String> headers(Conversation conversation) {
        return metadata(conversation).entrySet().stream()
                .collect(Collectors.toMap(field -> "assay-" + field.getKey().replace('_', '-'), Map.Entry::getValue));
    }
}
