package dev.assay.suites.memory;

import static dev.assay.suites.memory.Histories.after;
import static dev.assay.suites.memory.Histories.finish;
import static dev.assay.suites.memory.Histories.replied;
import static dev.assay.suites.memory.Histories.sessions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Parameters;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Session;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MemoryWriterTest {
    private static final List<Session> SESSIONS = sessions("a", "b", "c", "d", "e");

    /** Answers a question with all that its conversation holds. */
    private static final class Server implements Function<Call, InferenceResult> {
        final Map<String, String> held = new HashMap<>();
        final List<Call> calls = new ArrayList<>();
        Function<Call, Optional<Failure.Kind>> fault = call -> Optional.empty();

        @Override
        public InferenceResult apply(Call call) {
            calls.add(call);
            Conversation conversation = call.conversation();
            if (conversation.action() == Action.WRITE) {
                held.merge(conversation.id(), call.messages().get(0).content().substring(13), String::concat);
            } else if (conversation.action() == Action.RESET) {
                held.remove(conversation.id());
            }
            return fault.apply(call)
                    .map(Histories::failed)
                    .orElseGet(() -> replied(held.getOrDefault(conversation.id(), "")));
        }

        List<InferenceResult> feed(int... checkpoints) {
            List<History> histories = Arrays.stream(checkpoints)
                    .mapToObj(count -> after(SESSIONS, count, "q" + count))
                    .toList();
            return finish(
                    MemoryWriter.begin("name", "m", Parameters.NONE, histories, History::question),
                    MemoryWriter::advance,
                    this);
        }
    }

    @Test
    void writesEachSessionOnceAndAsksEachCheckpointBeforeGoingOn() {
        Server server = new Server();

        assertThat(server.feed(3, 0, 1, 3))
                .extracting(result -> result.reply().text())
                .containsExactly("abc", "", "a", "abc");
        assertThat(server.calls)
                .extracting(call -> call.conversation().action().name().charAt(0))
                .containsExactly('A', 'W', 'A', 'W', 'W', 'A', 'A', 'R');
        assertThat(server.calls.get(1).messages().get(0).content()).isEqualTo("[2024-01-01] a");
        assertThat(UUID.fromString(server.calls.get(0).conversation().id()))
                .extracting(UUID::version, UUID::variant)
                .containsExactly(4, 2);
    }

    @Property(tries = 200, seed = "3")
    void noAnswerEverSeesASessionTwiceOrEarly(@ForAll long seed) {
        Random random = new Random(seed);
        int[] checkpoints =
                random.ints(1 + random.nextInt(5), 0, SESSIONS.size() + 1).toArray();
        Server server = new Server();
        server.fault = call -> call.conversation().action() == Action.WRITE && random.nextInt(5) == 0
                ? Optional.of(Failure.Kind.UNCERTAIN)
                : Optional.empty();

        List<InferenceResult> answers = server.feed(checkpoints);

        for (int place = 0; place < checkpoints.length; place++) {
            InferenceResult answer = answers.get(place);
            if (answer.reply() == null) {
                assertThat(server.calls.stream()
                                .map(call -> call.conversation().id())
                                .distinct())
                        .hasSize(MemoryWriter.MOST_ATTEMPTS);
            } else {
                assertThat(answer.reply().text()).isEqualTo("abcde".substring(0, checkpoints[place]));
            }
        }
        assertThat(server.held).isEmpty();
    }

    @Test
    void aRefusedWriteFailsOnlyTheQuestionsAfterIt() {
        Server server = new Server();
        server.fault = call -> Optional.of(Failure.Kind.FAILED)
                .filter(kind ->
                        LocalDate.of(2024, 3, 1).equals(call.conversation().date()));

        List<InferenceResult> answers = server.feed(2, 4);

        assertThat(answers.get(0).reply().text()).isEqualTo("ab");
        assertThat(answers.get(1).failure().message()).isEqualTo("session 3 could not be written to m: it broke");
    }

    @Test
    void historiesThatPartWaysAreRefused() {
        List<History> histories = List.of(after(SESSIONS, 2, "q"), after(sessions("other"), 1, "q"));

        assertThatThrownBy(() -> History.allSessions(histories)).hasMessageContaining("do not share one history");
    }
}
