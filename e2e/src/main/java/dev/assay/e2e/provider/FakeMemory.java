package dev.assay.e2e.provider;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A memory server or a stateful agent of the fake provider. It answers 422 to anything but the documented calls. Any
 * thread may change or read it at any time.
 *
 * <pre>{@code
 * FakeMemory mem0 = provider.memory("mem0", Api.MEM0).losesReply(Action.WRITE, 3, Fault.DROP);
 * FakeMemory agent = provider.memory("agent", Api.AGENT).replies((history, question) -> "A");
 * String modelsFile = "models:\n" + agent.entry() + "memories:\n" + mem0.entry("topK: 5");
 * }</pre>
 */
public final class FakeMemory {
    /** The conversation that the gateway asks about in checks and probes. */
    private static final String NOBODY = "00000000-0000-4000-8000-000000000000";

    private final String name;
    private final Api api;
    private final String url;
    private final MemoryRoutes routes;
    private final List<Seen> seen = new ArrayList<>();
    private final List<FakeRequest> requests = new ArrayList<>();
    private final Map<String, List<Message>> stored = new HashMap<>();
    private final Map<Action, Integer> counts = new HashMap<>();
    private final Map<Turn, Mishap> script = new HashMap<>();
    private final Map<Predicate<FakeRequest>, Fault> rules = new LinkedHashMap<>();
    private BiFunction<List<Message>, List<Message>, List<String>> recall = FakeMemory::bySharedWords;
    private BiConsumer<Seen, FakeRequest> listener = (call, request) -> {};
    private Duration latency = Duration.ZERO;
    private @Nullable String key;

    public enum Api {
        MEM0,
        MEMOS,
        MEMOBASE,
        HTTP,
        AGENT
    }

    /** A write, question or reset that took effect. */
    public record Seen(Conversation conversation, List<Message> messages) {}

    private record Turn(Action action, int number) {}

    private record Mishap(Fault fault, boolean takesEffect) {}

    FakeMemory(String name, Api api, String url) {
        this.name = name;
        this.api = api;
        this.url = url;
        this.routes = new MemoryRoutes(this::apply);
    }

    /** A line for {@code memories:}, or for {@code models:} if this is an agent. */
    public String entry(String... settings) {
        String kind = api == Api.AGENT
                ? "openai, stateful: true, model: " + name
                : api.name().toLowerCase(Locale.ROOT);
        return "  %s: {provider: %s, baseUrl: '%s', %s}\n".formatted(name, kind, url, String.join(", ", settings));
    }

    /**
     * The reply to a question, from the conversation's messages so far and the question's. Unless this is set, it is
     * the messages that share most words with the question.
     */
    public synchronized FakeMemory replies(BiFunction<List<Message>, List<Message>, String> function) {
        recall = (history, question) -> List.of(function.apply(history, question));
        return this;
    }

    /** A call takes effect as it arrives, and its reply comes this much later. */
    public synchronized FakeMemory latency(Duration time) {
        latency = time;
        return this;
    }

    /** Is told of each call as it takes effect, with the request that brought that about. */
    public synchronized FakeMemory onSeen(BiConsumer<Seen, FakeRequest> told) {
        listener = told;
        return this;
    }

    public synchronized FakeMemory key(String required) {
        key = required;
        return this;
    }

    /** The nth call of this kind from now, counting from 1, gets the fault and has no effect. */
    public FakeMemory fails(Action action, int nth, Fault fault) {
        return plan(action, nth, new Mishap(fault, false));
    }

    /** The nth call of this kind from now takes effect, but gets the fault for its reply. */
    public FakeMemory losesReply(Action action, int nth, Fault fault) {
        return plan(action, nth, new Mishap(fault, true));
    }

    /** For any request, probes included. It has no effect. */
    public synchronized FakeMemory failsWhen(Predicate<FakeRequest> condition, Fault fault) {
        rules.put(condition, fault);
        return this;
    }

    /** Ends all faults. */
    public synchronized FakeMemory mend() {
        script.clear();
        rules.clear();
        return this;
    }

    /** Oldest first, without checks and probes. */
    public synchronized List<Seen> seen() {
        return List.copyOf(seen);
    }

    public List<Seen> seen(String conversation) {
        return seen().stream()
                .filter(call -> call.conversation().id().equals(conversation))
                .toList();
    }

    /** All that arrived, oldest first. */
    public synchronized List<FakeRequest> requests() {
        return List.copyOf(requests);
    }

    /** The conversations that were written and not reset. */
    public synchronized Set<String> remembered() {
        return Set.copyOf(stored.keySet());
    }

    synchronized void receive(String method, FakeRequest request, Responder responder) {
        requests.add(request);
        int before = seen.size();
        Fault response = respond(method, request);
        seen.subList(before, seen.size()).forEach(call -> listener.accept(call, request));
        responder.sendAfter(latency, response);
    }

    private Fault respond(String method, FakeRequest request) {
        String given = api == Api.MEM0 ? request.headers().getOrDefault("x-api-key", "") : request.key();
        if (key == null ? (api == Api.MEMOBASE && given.isEmpty()) : !key.equals(given)) {
            return Fault.http(401, Json.write(Map.of("detail", "Wrong key: " + given)));
        }
        for (Map.Entry<Predicate<FakeRequest>, Fault> rule : rules.entrySet()) {
            if (rule.getKey().test(request)) {
                return rule.getValue();
            }
        }
        try {
            return routes.find(api, method, request)
                    .map(this::serve)
                    .orElse(Fault.http(404, "{\"detail\":\"Not Found\"}"));
        } catch (IllegalArgumentException undocumented) {
            return Fault.http(422, Json.write(Map.of("detail", String.valueOf(undocumented.getMessage()))));
        }
    }

    private Fault serve(MemoryRoutes.Route route) {
        Conversation about = route.about();
        Mishap mishap = (about == null || about.id().equals(NOBODY))
                ? null
                : script.remove(new Turn(about.action(), counts.merge(about.action(), 1, Integer::sum)));
        if (mishap != null && !mishap.takesEffect()) {
            return mishap.fault();
        }
        String reply = Json.write(route.reply().get());
        return mishap == null ? Fault.http(200, reply) : mishap.fault();
    }

    private synchronized FakeMemory plan(Action action, int nth, Mishap mishap) {
        script.put(new Turn(action, counts.getOrDefault(action, 0) + nth), mishap);
        return this;
    }

    private List<String> apply(Conversation conversation, List<Message> messages) {
        String id = conversation.id();
        if (id.equals(NOBODY) && conversation.action() == Action.ASK) {
            return List.of();
        }
        seen.add(new Seen(conversation, messages));
        if (conversation.action() == Action.ASK) {
            return recall.apply(List.copyOf(stored.getOrDefault(id, List.of())), messages);
        }
        if (conversation.action() == Action.WRITE) {
            stored.computeIfAbsent(id, unused -> new ArrayList<>()).addAll(messages);
        } else {
            stored.remove(id);
        }
        return List.of();
    }

    private static List<String> bySharedWords(List<Message> history, List<Message> question) {
        Set<String> asked = words(question.get(question.size() - 1).content()).collect(Collectors.toSet());
        return history.stream()
                .map(Message::content)
                .sorted(Comparator.comparingLong(
                        text -> -words(text).filter(asked::contains).count()))
                .toList();
    }

    private static Stream<String> words(String text) {
        return Pattern.compile("[^\\p{L}\\p{N}]+")
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .distinct();
    }
}
