package dev.assay.platform.engine;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.platform.records.Allowance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Calls that one turn asked of one responder, or tasks that wait for one alarm. It is their durable copy. Only its
 * status changes, a letter a call, and it is dropped when all are done.
 */
public final class CallPage {
    /** For a place in the window, for budget, or for a person to unblock its model. */
    static final char WAITING = 'w';

    static final char SENT = 's';

    /** For a posted reply or an alarm. */
    static final char OUTSIDE = 'o';

    static final char DONE = 'd';

    /** A page is read whole for any one of its results. */
    private static final int MOST_CALLS = 250;

    private static final int MOST_CHARS = 250_000;

    /**
     * What never changes.
     *
     * @param number 0 until it is stored
     * @param bounds the most that each call can cost; empty without a budget
     */
    public record Head(
            long number, String responder, @Nullable Alarm alarm, List<String> ids, List<Cost> bounds) {}

    /** As JSON, which is read only for the calls in question. A wait has no call, and a round's first call its solver. */
    public record Body(List<String> calls, List<String> solvers) {}

    /** Why its model refuses every call. A newer allowance gives the calls another try. */
    public record Block(String cause, long allowance) {}

    /** A call as a page holds it. */
    record Stored(Call call, long sample) {}

    private final Head head;
    private final StringBuilder status;
    private final Map<Integer, Stored> parsed = new HashMap<>();
    private final boolean overdue;
    private @Nullable Body body;
    private @Nullable Block block;
    private int chars;
    private boolean changed;
    private boolean renewed;

    /** @param overdue whether its sent calls have gone unanswered for long enough to be sent again */
    public CallPage(Head head, String status, @Nullable Block block, boolean overdue) {
        this.head = head;
        this.status = new StringBuilder(status);
        this.block = block;
        this.overdue = overdue;
    }

    static CallPage empty(String responder, @Nullable Alarm alarm) {
        CallPage page =
                new CallPage(new Head(0, responder, alarm, new ArrayList<>(), new ArrayList<>()), "", null, false);
        page.body = new Body(new ArrayList<>(), new ArrayList<>());
        return page;
    }

    public Head head() {
        return head;
    }

    public Body body() {
        return Objects.requireNonNull(body, "the page's body was not loaded");
    }

    public void load(Body stored) {
        body = stored;
    }

    public String status() {
        return status.toString();
    }

    public @Nullable Block block() {
        return block;
    }

    public int sent() {
        return (int) at(SENT).count();
    }

    public int waiting() {
        return (int) at(WAITING).count();
    }

    public boolean isDone() {
        return at(DONE).count() == status.length();
    }

    public boolean isChanged() {
        return changed;
    }

    /** Whether the time until its calls are overdue starts anew. */
    public boolean isRenewed() {
        return renewed;
    }

    public LongSummaryStatistics tasks() {
        return IntStream.range(0, status.length())
                .mapToLong(index -> id(index).task())
                .summaryStatistics();
    }

    /** What its sent calls may still cost. */
    public Cost reserved() {
        return at(SENT).mapToObj(this::bound).reduce(Cost.NONE, Cost::plus);
    }

    boolean isLoaded() {
        return body != null;
    }

    boolean isOverdue() {
        return overdue;
    }

    boolean isFull() {
        return status.length() >= MOST_CALLS || chars >= MOST_CHARS;
    }

    /** Gives its index. */
    int add(String id, char state, @Nullable Stored call, String solver, @Nullable Cost bound) {
        int index = status.length();
        String json = call == null ? "" : Json.write(call);
        head.ids().add(id);
        Optional.ofNullable(bound).ifPresent(head.bounds()::add);
        Optional.ofNullable(call).ifPresent(stored -> parsed.put(index, stored));
        body().calls().add(json);
        body().solvers().add(solver);
        status.append(state);
        chars += json.length() + solver.length();
        changed = true;
        return index;
    }

    IntStream at(char state) {
        return IntStream.range(0, status.length()).filter(index -> status.charAt(index) == state);
    }

    char state(int index) {
        return status.charAt(index);
    }

    void set(int index, char state) {
        status.setCharAt(index, state);
        changed = true;
    }

    void renew() {
        renewed = true;
        changed = true;
    }

    void block(Block cause) {
        block = cause;
    }

    Optional<String> blockedUnder(Allowance allowance) {
        return Optional.ofNullable(block)
                .filter(own -> own.allowance() == allowance.sequence())
                .map(Block::cause);
    }

    CallId id(int index) {
        return CallId.parse(head.ids().get(index)).orElseThrow();
    }

    Stored call(int index) {
        return parsed.computeIfAbsent(index, unused -> Json.read(body().calls().get(index), Stored.class));
    }

    Cost bound(int index) {
        return head.bounds().isEmpty() ? Cost.NONE : head.bounds().get(index);
    }
}
