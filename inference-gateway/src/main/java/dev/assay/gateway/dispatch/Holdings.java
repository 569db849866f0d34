package dev.assay.gateway.dispatch;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The requests that this replica holds, bounded for each model so that one model's backlog leaves room for others. */
final class Holdings {
    /** Beyond the concurrency. Each of the callers keeps at most 4,000 more outstanding. */
    private static final int MAX_QUEUED = 10_000;

    private final long maxTokens;
    private final Map<String, Held> byId = new HashMap<>();
    private final Map<String, Load> byModel = new HashMap<>();

    private record Held(Ticket ticket, long tokens) {}

    private static final class Load {
        int requests;
        long tokens;
    }

    /** A token takes at most eight bytes of a string. */
    Holdings(long maxBytesForEachModel) {
        this.maxTokens = maxBytesForEachModel / 8;
    }

    boolean isEmpty() {
        return byId.isEmpty();
    }

    /** For a gauge, which reads it from another thread and may see an earlier value. */
    int size() {
        return byId.size();
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    Stream<Ticket> all() {
        return byId.values().stream().map(Held::ticket);
    }

    /** False if the model's share is full. */
    boolean add(Ticket ticket, int concurrency) {
        Load load = load(ticket);
        if (load.requests >= (long) concurrency + MAX_QUEUED || load.tokens >= maxTokens) {
            return false;
        }
        Held held = new Held(ticket, ticket.inputTokens());
        byId.put(ticket.request().id(), held);
        load.requests++;
        load.tokens += held.tokens();
        return true;
    }

    void remove(Ticket ticket) {
        Held held = byId.remove(ticket.request().id());
        if (held != null) {
            load(ticket).requests--;
            load(ticket).tokens -= held.tokens();
        }
    }

    private Load load(Ticket ticket) {
        return byModel.computeIfAbsent(ticket.request().call().model(), model -> new Load());
    }
}
