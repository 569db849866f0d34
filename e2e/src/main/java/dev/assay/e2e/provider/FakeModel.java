package dev.assay.e2e.provider;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.ToolCall;
import dev.assay.e2e.provider.Generation.Ending;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One model of the fake provider: how it behaves, and what it has seen. Any thread may change or read it at any time. */
public final class FakeModel {
    private static final int REQUESTS_KEPT = 10_000;

    private final Deque<Fault> script = new ArrayDeque<>();
    private final List<Function<FakeRequest, Optional<Fault>>> rules = new ArrayList<>();
    private final Deque<FakeRequest> requests = new ArrayDeque<>();
    private final List<Runnable> held = new ArrayList<>();

    private Function<FakeRequest, String> replies = request -> "OK";
    private Function<FakeRequest, List<ToolCall>> toolCalls = request -> List.of();
    private boolean streams;
    private Consumer<FakeRequest> billed = request -> {};
    private String version;
    private Duration latency = Duration.ZERO;
    private @Nullable String key;
    private @Nullable Bucket rpm;
    private @Nullable Bucket tpm;
    private int concurrency = Integer.MAX_VALUE;
    private boolean hints = true;
    private long unheld = Long.MAX_VALUE;

    private long calls;
    private long answered;
    private long refused;
    private long inputTokens;
    private long outputTokens;
    private int inFlight;
    private int peakConcurrency;

    /**
     * The provider's own account.
     *
     * @param calls all that arrived
     * @param answered those that were billed
     * @param refused those that were over a quota
     */
    public record Counts(
            long calls,
            long answered,
            long refused,
            long inputTokens,
            long outputTokens,
            int inFlight,
            int peakConcurrency) {}

    FakeModel(String name) {
        this.version = name;
    }

    /** The reply is cut off at the request's limit on tokens. It is "OK" unless this is set. */
    public synchronized FakeModel replies(Function<FakeRequest, String> function) {
        replies = function;
        return this;
    }

    /** The tool calls that go with each reply. */
    public synchronized FakeModel callsTools(Function<FakeRequest, List<ToolCall>> function) {
        toolCalls = function;
        return this;
    }

    /** Answers with an event stream, though none was asked for. */
    public synchronized FakeModel streams() {
        streams = true;
        return this;
    }

    /** Rejects each call that has this field, in these words. */
    public FakeModel refuses(String field, String message) {
        return failsWhen(request -> request.body().has(field), Fault.error(400, "invalid_request_error", message));
    }

    /** Is told of each call that is billed, as it arrives. */
    public synchronized FakeModel onBilled(Consumer<FakeRequest> listener) {
        billed = listener;
        return this;
    }

    /** Its replies give this, and then "-v1", as the model. It is the model's name unless this is set. */
    public synchronized FakeModel version(String reported) {
        version = reported;
        return this;
    }

    public synchronized FakeModel latency(Duration time) {
        latency = time;
        return this;
    }

    /** Refuses any other key, and repeats it in the error, as some providers do. */
    public synchronized FakeModel key(String required) {
        key = required;
        return this;
    }

    public synchronized FakeModel rpm(int limit) {
        rpm = new Bucket(limit);
        return this;
    }

    public synchronized FakeModel tpm(int limit) {
        tpm = new Bucket(limit);
        return this;
    }

    public synchronized FakeModel concurrency(int limit) {
        concurrency = limit;
        return this;
    }

    /** Leaves Retry-After out when a quota refuses a call. */
    public synchronized FakeModel withoutHints() {
        hints = false;
        return this;
    }

    /** The next calls get these, one each. */
    public synchronized FakeModel failsNext(Fault... faults) {
        script.addAll(List.of(faults));
        return this;
    }

    public synchronized FakeModel failsWhen(Predicate<FakeRequest> condition, Fault fault) {
        rules.add(request -> condition.test(request) ? Optional.of(fault) : Optional.empty());
        return this;
    }

    public FakeModel failsAlways(Fault fault) {
        return failsWhen(request -> true, fault);
    }

    /** This share of calls gets one of {@link Fault#PASSING}. */
    public synchronized FakeModel failsRandomly(double share, long seed) {
        Random random = new Random(seed);
        rules.add(request -> random.nextDouble() < share
                ? Optional.of(Fault.PASSING.get(random.nextInt(Fault.PASSING.size())))
                : Optional.empty());
        return this;
    }

    /** Ends all faults. */
    public synchronized FakeModel mend() {
        script.clear();
        rules.clear();
        return this;
    }

    /** Answers this many more calls, and keeps the later ones in flight until {@link #release}. */
    public synchronized FakeModel holdAfter(int count) {
        unheld = count;
        return this;
    }

    /** How many calls wait for {@link #release}. */
    public synchronized int held() {
        return held.size();
    }

    public synchronized FakeModel release() {
        unheld = Long.MAX_VALUE;
        held.forEach(Runnable::run);
        held.clear();
        return this;
    }

    public synchronized Counts counts() {
        return new Counts(calls, answered, refused, inputTokens, outputTokens, inFlight, peakConcurrency);
    }

    /** The last 10,000, oldest first. */
    public synchronized List<FakeRequest> requests() {
        return List.copyOf(requests);
    }

    /** The embedding that every fake model gives this text. */
    public static float[] vector(String text) {
        return Generation.vector(text);
    }

    synchronized void receive(FakeRequest request, Responder responder) {
        calls++;
        requests.add(request);
        if (requests.size() > REQUESTS_KEPT) {
            requests.remove();
        }
        if (key != null && !key.equals(request.key())) {
            responder.send(Fault.error(401, "invalid_api_key", "Incorrect API key provided: " + request.key()));
            return;
        }
        double wait = Math.max(rpm == null ? 0 : rpm.secondsToWait(), tpm == null ? 0 : tpm.secondsToWait());
        if (wait > 0 || inFlight >= concurrency) {
            refused++;
            String seconds = Long.toString((long) Math.ceil(wait));
            responder.send(
                    (hints && wait > 0) ? Fault.RATE_LIMIT.withHeader("Retry-After", seconds) : Fault.RATE_LIMIT);
            return;
        }

        Fault response = respond(
                request,
                Optional.ofNullable(script.poll())
                        .or(() -> rules.stream()
                                .flatMap(rule -> rule.apply(request).stream())
                                .findFirst())
                        .orElse(null));
        if (rpm != null) {
            rpm.take(1);
        }
        peakConcurrency = Math.max(peakConcurrency, ++inFlight);
        responder.whenOver(this::leave);
        if (unheld-- > 0) {
            responder.sendAfter(latency, response);
        } else {
            held.add(() -> responder.sendAfter(Duration.ZERO, response));
        }
    }

    private synchronized void leave() {
        inFlight--;
    }

    /** A call is billed when it is taken, whether or not the client stays for the answer. */
    private Fault respond(FakeRequest request, @Nullable Fault fault) {
        Generation made = fault == null
                ? answer(request)
                : switch (fault.kind()) {
                    case BROKE_OFF -> new Generation(request, version, "The ans", "", Ending.ERROR);
                    case CUT_OFF -> new Generation(request, version, "", "Let me think this through", Ending.LENGTH);
                    case REFUSAL -> new Generation(request, version, "I can't help with that.", "", Ending.REFUSAL);
                    case HTTP, DROP, HANG -> null;
                };
        if (made == null) {
            return Objects.requireNonNull(fault);
        }
        long output = request.isEmbedding() ? 0 : made.outputTokens();
        answered++;
        billed.accept(request);
        inputTokens += request.inputTokens();
        outputTokens += output;
        if (tpm != null) {
            tpm.take(request.inputTokens() + output);
        }
        return streams
                ? Fault.http(200, Events.of(made.json())).withHeader("Content-Type", "text/event-stream")
                : Fault.http(200, Json.write(made.json()));
    }

    private Generation answer(FakeRequest request) {
        String text = request.isEmbedding() ? "" : replies.apply(request);
        List<ToolCall> called = toolCalls.apply(request);
        return FakeRequest.tokens(text) > request.maxTokens()
                ? new Generation(request, version, text.substring(0, 3 * request.maxTokens()), "", Ending.LENGTH)
                : new Generation(request, version, text, "", called.isEmpty() ? Ending.STOP : Ending.TOOL, called);
    }
}
