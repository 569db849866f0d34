package dev.assay.suites.memory;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Session;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a memory server or a stateful model through one investor's history, as a procedure. It writes the sessions in
 * order, and has every answer of a checkpoint before it writes the next, so that no question sees a later session.
 */
public final class MemoryWriter {
    /** After a write that may or may not have arrived, the history is written again under a fresh id. */
    static final int MOST_ATTEMPTS = 3;

    /** A question, asked once this many sessions are written. */
    private record Question(int after, List<Message> messages) {}

    private record Script(
            String name, String model, Parameters parameters, List<Session> sessions, List<Question> questions) {}

    /**
     * Where it stands.
     *
     * @param action that of the round under way
     * @param answers by the question's place
     */
    private record State(
            Script script, int attempt, int written, Action action, Map<Integer, InferenceResult> answers) {}

    private final Script script;
    private final Map<Integer, InferenceResult> answers;
    private int attempt;
    private int written;

    private MemoryWriter(State state) {
        this.script = state.script();
        this.answers = new TreeMap<>(state.answers());
        this.attempt = state.attempt();
        this.written = state.written();
    }

    /**
     * Ends with a reply or a failure for each history, in order.
     *
     * @param name from which the conversation's id derives
     */
    public static Step<List<InferenceResult>> begin(
            String name,
            String model,
            Parameters parameters,
            List<History> histories,
            Function<History, List<Message>> question) {
        if (histories.isEmpty()) {
            return new Step.Done<>(List.of());
        }
        List<Question> questions = histories.stream()
                .map(history -> new Question(history.sessions().size(), question.apply(history)))
                .toList();
        Script script = new Script(name, model, parameters, History.allSessions(histories), questions);
        return new MemoryWriter(new State(script, 0, 0, Action.WRITE, Map.of())).next();
    }

    public static Step<List<InferenceResult>> advance(JsonNode saved, List<InferenceResult> results) {
        State state = Json.read(saved, State.class);
        MemoryWriter writer = new MemoryWriter(state);
        return switch (state.action()) {
            case WRITE -> writer.afterWrite(results.get(0));
            case ASK -> writer.afterAsking(results);
            case RESET -> writer.afterReset();
        };
    }

    /** The answers so far, when it ends early, by their histories' places. It is given results by their places in its round. */
    public static Map<Integer, InferenceResult> answers(JsonNode saved, Map<Integer, InferenceResult> round) {
        State state = Json.read(saved, State.class);
        MemoryWriter writer = new MemoryWriter(state);
        if (state.action() == Action.ASK) {
            List<Integer> asked = writer.due();
            round.forEach((place, result) -> writer.answers.put(asked.get(place), result));
        }
        return writer.answers;
    }

    private Step<List<InferenceResult>> afterWrite(InferenceResult result) {
        Failure failure = result.failure();
        if (failure == null) {
            written++;
            return next();
        }
        if (failure.kind() != Failure.Kind.UNCERTAIN || attempt + 1 == MOST_ATTEMPTS) {
            String cause = "session " + (written + 1) + " could not be written to " + script.model() + ": "
                    + failure.message();
            InferenceResult failed =
                    new InferenceResult(result.id(), result.model(), null, new Failure(Failure.Kind.FAILED, cause));
            open().forEach(place -> answers.put(place, failed));
        }
        return reset();
    }

    private Step<List<InferenceResult>> afterAsking(List<InferenceResult> results) {
        List<Integer> asked = due();
        for (int place = 0; place < asked.size(); place++) {
            answers.put(asked.get(place), results.get(place));
        }
        return next();
    }

    /** A reset that fails changes no answer, since its id is never used again. */
    private Step<List<InferenceResult>> afterReset() {
        if (open().isEmpty()) {
            return new Step.Done<>(List.copyOf(answers.values()));
        }
        attempt++;
        written = 0;
        return next();
    }

    private Step<List<InferenceResult>> next() {
        if (open().isEmpty()) {
            return reset();
        }
        if (!due().isEmpty()) {
            return ask(
                    Action.ASK,
                    null,
                    due().stream()
                            .map(place -> script.questions().get(place).messages())
                            .toList());
        }
        Session session = script.sessions().get(written);
        List<Message> messages = new ArrayList<>(session.messages());
        Message first = messages.get(0);
        messages.set(0, new Message(first.role(), Passages.dated(session, first.content())));
        return ask(Action.WRITE, session.date(), List.of(messages));
    }

    private Step<List<InferenceResult>> reset() {
        return ask(Action.RESET, null, List.of(List.of()));
    }

    private Step<List<InferenceResult>> ask(Action action, @Nullable LocalDate date, List<List<Message>> round) {
        Conversation conversation = new Conversation(id(), action, date);
        return new Step.Ask<>(
                Json.tree(new State(script, attempt, written, action, answers)),
                round.stream()
                        .map(messages -> new Call(script.model(), messages, script.parameters(), null, conversation))
                        .toList());
    }

    private List<Integer> open() {
        return IntStream.range(0, script.questions().size())
                .filter(place -> !answers.containsKey(place))
                .boxed()
                .toList();
    }

    private List<Integer> due() {
        return open().stream()
                .filter(place -> script.questions().get(place).after() == written)
                .toList();
    }

    /** Shaped as a version 4 UUID, since Memobase takes no other. */
    private String id() {
        return Ids.of(script.name(), attempt).replaceFirst("(.{8})(.{4}).(.{3}).(.{3})(.{12})", "$1-$2-4$3-8$4-$5");
    }
}
