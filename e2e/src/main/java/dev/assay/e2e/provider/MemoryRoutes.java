package dev.assay.e2e.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Message;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The documented calls of each memory server and of a stateful agent. Any other shape is an illegal argument. */
final class MemoryRoutes {
    private static final String UUID_4 = "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}";

    private final BiFunction<Conversation, List<Message>, List<String>> store;
    private final Set<String> users = new HashSet<>();

    /** Writes that MemOS or Memobase has taken, and that no question sees until the wait or the flush. */
    private final Map<String, List<Runnable>> buffered = new HashMap<>();

    /**
     * A request that is in order.
     *
     * @param about null for one that only prepares or completes a write
     * @param reply carries it out
     */
    record Route(@Nullable Conversation about, Supplier<Object> reply) {}

    MemoryRoutes(BiFunction<Conversation, List<Message>, List<String>> store) {
        this.store = store;
    }

    Optional<Route> find(FakeMemory.Api api, String method, FakeRequest request) {
        QueryStringDecoder uri = new QueryStringDecoder(request.uri());
        ObjectNode query = Json.object();
        uri.parameters().forEach((name, values) -> query.put(name, values.get(0)));
        JsonNode body = request.body();
        require(
                body.isMissingNode()
                        || request.headers().getOrDefault("content-type", "").startsWith("application/json"),
                "the body must be sent as JSON");
        String call = method + " " + uri.path();
        return Optional.ofNullable(
                switch (api) {
                    case MEM0 -> mem0(call, query, body);
                    case MEMOS -> memOs(call, query, body);
                    case MEMOBASE -> memobase(call, query, body);
                    case HTTP -> http(call, body);
                    case AGENT -> call.equals("POST /chat/completions") ? agent(request) : null;
                });
    }

    private @Nullable Route http(String call, JsonNode body) {
        JsonNode id = body.path("conversation");
        return switch (call) {
            case "POST /write" -> route(about(id, Action.WRITE, body.path("date")), messages(body), none -> Map.of());
            case "POST /ask" -> ask(id, body.path("query"), body.path("topK"), found -> Map.of("passages", found));
            case "POST /reset" -> reset(id, Map.of());
            default -> null;
        };
    }

    private @Nullable Route mem0(String call, JsonNode query, JsonNode body) {
        return switch (call) {
            case "POST /memories" ->
                route(
                        about(body.path("user_id"), Action.WRITE, body.at("/metadata/date")),
                        messages(body),
                        none -> Map.of("results", List.of()));
            case "POST /search" ->
                ask(
                        body.at("/filters/user_id"),
                        body.path("query"),
                        body.path("top_k"),
                        found -> Map.of("results", memories(found)));
            case "DELETE /memories" -> reset(query.path("user_id"), Map.of("message", "Deleted"));
            default -> null;
        };
    }

    private @Nullable Route memOs(String call, JsonNode query, JsonNode body) {
        Function<Object, Object> ok = data -> Map.of("code", 200, "message", "OK", "data", data);
        return switch (call) {
            case "POST /product/add" -> {
                require(body.path("async_mode").asText().equals("sync"), "the write would be asynchronous");
                Conversation about =
                        about(owner(body, "writable_cube_ids"), Action.WRITE, body.at("/messages/0/chat_time"));
                yield buffer(about, messages(body), ok.apply(List.of()));
            }
            case "POST /product/scheduler/wait" ->
                flush(id(query.path("user_name")), Map.of("data", Map.of("timed_out", false, "running_tasks", 0)));
            case "POST /product/search" -> {
                require(body.path("relativity").asDouble(0.45) == 0, "weak matches would be cut off");
                yield ask(
                        owner(body, "readable_cube_ids"),
                        body.path("query"),
                        body.path("top_k"),
                        found -> ok.apply(Map.of(
                                "text_mem", List.of(Map.of("memories", memories(found))), "pref_mem", List.of())));
            }
            case "POST /product/delete_memory" ->
                reset(owner(body, "writable_cube_ids"), ok.apply(Map.of("status", "success")));
            default -> null;
        };
    }

    private @Nullable Route memobase(String call, JsonNode query, JsonNode body) {
        Matcher inPath = Pattern.compile(UUID_4).matcher(call);
        JsonNode id = inPath.find() ? TextNode.valueOf(inPath.group()) : body.path("id");
        boolean known = users.contains(id.asText());
        boolean waits = query.path("wait_process").asText().equals("true");
        Function<Object, Object> ok = data -> Map.of("errno", 0, "errmsg", "", "data", data);
        Function<Integer, Route> error =
                errno -> new Route(null, () -> Map.of("errno", errno, "errmsg", "Failed for " + id));
        return switch (inPath.replaceFirst("ID")) {
            case "GET /api/v1/users/ID" -> known ? new Route(null, () -> ok.apply(Map.of())) : error.apply(404);
            case "POST /api/v1/users" ->
                users.add(id(id)) ? new Route(null, () -> ok.apply(Map.of("id", id))) : error.apply(500);
            case "POST /api/v1/blobs/insert/ID" -> {
                List<Message> messages = messages(body.path("blob_data"));
                require(waits && body.path("blob_type").asText().equals("chat"), "not a chat that is waited for");
                require(messages.stream().noneMatch(turn -> turn.role() == Message.Role.SYSTEM), "no such role");
                Conversation about = about(id, Action.WRITE, body.at("/blob_data/messages/0/created_at"));
                yield known ? buffer(about, messages, ok.apply(Map.of("id", id))) : error.apply(500);
            }
            case "POST /api/v1/users/buffer/ID/chat" -> {
                require(waits, "the flush would be asynchronous");
                yield flush(id(id), ok.apply(List.of()));
            }
            case "GET /api/v1/users/context/ID" -> {
                String template =
                        query.path("customize_context_prompt").asText("# Memory\n{profile_section}\n{event_section}");
                int lines = Integer.parseInt(text(query.path("max_token_size"))) / 100;
                JsonNode chats = Json.read(text(query.path("chats_str")), JsonNode.class);
                yield ask(
                        id,
                        chats.at("/0/content"),
                        Json.tree(lines),
                        found -> ok.apply(Map.of(
                                "context",
                                template.replace("{profile_section}", "- ")
                                        .replace("{event_section}", String.join("\n", found)))));
            }
            case "DELETE /api/v1/users/ID" ->
                route(
                        about(id, Action.RESET),
                        List.of(),
                        none -> users.remove(id.asText())
                                ? ok.apply(Map.of())
                                : error.apply(404).reply().get());
            default -> null;
        };
    }

    /** A call outside any conversation is answered with no history. */
    private Route agent(FakeRequest request) {
        JsonNode metadata = request.body().path("metadata");
        List<Message> messages = messages(request.body());
        Function<List<String>, Object> completion = found -> Json.read(
                new Generation(request, "agent", found.isEmpty() ? "OK" : found.get(0), "", Generation.Ending.STOP)
                        .json(),
                JsonNode.class);
        if (metadata.isMissingNode()) {
            return route(new Conversation("", Action.ASK, null), messages, completion);
        }
        Action action = Json.read(metadata.path("action"), Action.class);
        for (String field : List.of("conversation", "action", "date", "read_only")) {
            String header = request.headers().get("assay-" + field.replace('_', '-'));
            require(Objects.equals(header, metadata.path(field).textValue()), "header and metadata differ in " + field);
        }
        require(request.body().path("user").equals(metadata.path("conversation")), "user is not the conversation");
        require(text(metadata.path("read_only")).equals(String.valueOf(action == Action.ASK)), "read_only is wrong");
        Conversation about = about(metadata.path("conversation"), action, metadata.path("date"));
        return route(about, action == Action.RESET ? List.of() : messages, completion);
    }

    private Route route(Conversation about, List<Message> messages, Function<List<String>, Object> reply) {
        return new Route(about, () -> reply.apply(store.apply(about, messages)));
    }

    private Route ask(JsonNode id, JsonNode query, JsonNode most, Function<List<String>, Object> reply) {
        require(most.isInt() && most.asInt() > 0, "the number of results is missing");
        return route(
                about(id, Action.ASK),
                List.of(Message.user(text(query))),
                found -> reply.apply(found.stream().limit(most.asInt()).toList()));
    }

    private Route reset(JsonNode id, Object reply) {
        return route(about(id, Action.RESET), List.of(), none -> reply);
    }

    private Route buffer(Conversation about, List<Message> messages, Object reply) {
        return new Route(about, () -> {
            buffered.computeIfAbsent(about.id(), id -> new ArrayList<>()).add(() -> {
                var unused = store.apply(about, messages);
            });
            return reply;
        });
    }

    private Route flush(String id, Object reply) {
        return new Route(null, () -> {
            Optional.ofNullable(buffered.remove(id)).ifPresent(writes -> writes.forEach(Runnable::run));
            return reply;
        });
    }

    private static Conversation about(JsonNode id, Action action) {
        return new Conversation(id(id), action, null);
    }

    private static Conversation about(JsonNode id, Action action, JsonNode time) {
        return time.isMissingNode()
                ? about(id, action)
                : new Conversation(id(id), action, LocalDate.parse(text(time).substring(0, 10)));
    }

    private static JsonNode owner(JsonNode body, String cubes) {
        require(
                body.path(cubes).equals(Json.tree(List.of(body.path("user_id")))),
                cubes + " must name the user's cube");
        return body.path("user_id");
    }

    private static List<Message> messages(JsonNode parent) {
        require(parent.path("messages").isArray() && !parent.path("messages").isEmpty(), "there are no messages");
        return parent.path("messages")
                .valueStream()
                .map(turn -> Json.read(turn, Message.class))
                .toList();
    }

    private static List<Map<String, String>> memories(List<String> texts) {
        return texts.stream()
                .map(text -> Map.of("id", Ids.of(text), "memory", text))
                .toList();
    }

    private static String id(JsonNode value) {
        require(text(value).matches(UUID_4), "not a version 4 UUID: " + value);
        return value.asText();
    }

    private static String text(JsonNode value) {
        require(value.isTextual(), "a text field is missing");
        return value.asText();
    }

    private static void require(boolean holds, String complaint) {
        if (!holds) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
