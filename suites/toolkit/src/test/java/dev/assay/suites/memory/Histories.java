package dev.assay.suites.memory;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Session;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Small histories, and a way to take a procedure to its end. */
final class Histories {
    private Histories() {}

    /** A session a month, each of one exchange. */
    static List<Session> sessions(String... remarks) {
        return IntStream.range(0, remarks.length)
                .mapToObj(place -> new Session(
                        LocalDate.of(2024, 1, 1).plusMonths(place),
                        List.of(Message.user(remarks[place]), Message.assistant("Noted."))))
                .toList();
    }

    static History after(List<Session> sessions, int count, String query) {
        return new History(sessions.subList(0, count), query, List.of(Message.user(query)));
    }

    static <O> O finish(
            Step<O> first,
            BiFunction<JsonNode, List<InferenceResult>, Step<O>> advance,
            Function<Call, InferenceResult> server) {
        Step<O> step = first;
        while (step instanceof Step.Ask<O> ask) {
            step = advance.apply(
                    Json.read(Json.write(ask.state()), JsonNode.class),
                    ask.calls().stream().map(server).toList());
        }
        return ((Step.Done<O>) step).outcome();
    }

    static InferenceResult replied(String text) {
        return new InferenceResult(
                "", "m", new Reply(text, null, Reply.Finish.COMPLETE, Usage.NONE, 0, null, false), null);
    }

    static InferenceResult failed(Failure.Kind kind) {
        return new InferenceResult("", "m", null, new Failure(kind, "it broke"));
    }
}
