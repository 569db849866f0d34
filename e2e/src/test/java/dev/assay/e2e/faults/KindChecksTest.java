package dev.assay.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.faults.Evidence.Answer;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Trial;
import dev.assay.e2e.faults.Evidence.Visit;
import dev.assay.e2e.faults.Fault.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The checks of judged, memory, stateful, external and live runs pass sound evidence, and fail doctored evidence. */
class KindChecksTest {
    private static final String WHOLE = "W1 Aq W2 Aq R";
    private static final Answer FIRST = new Answer(Replay.FIRST_DAY, "1", "right", null);
    private static final Answer SECOND = new Answer("later", "2", null, null);
    private static final Answer LATE = failed("later", "the answer came too late to count");
    private static final Answer UNWRITTEN =
            failed("later", "session 2 could not be written to it: the session may or may not have arrived");

    @Test
    void aKindThatDidNotDoItsWorkIsFound() {
        List<Run> runs = List.of(run("r", Workload.MEMORY, 1), run("s", Workload.STATEFUL, 1));
        List<Payment> bill = Stream.of(Models.JUDGE, Workload.EXTERNAL, Workload.LIVE)
                .map(model -> new Payment(model, "r:1", "", Instant.EPOCH))
                .toList();
        List<Visit> visits = Stream.of(Workload.MEMORY, Workload.STATEFUL)
                .map(name -> new Visit(name, name, Action.WRITE, "", Instant.ofEpochSecond(1)))
                .toList();
        assertThat(Checks.eachKindWasItself(runs, bill, visits, 4)).isEmpty();

        assertThat(Checks.eachKindWasItself(List.of(), bill, visits, 0)).hasSize(6);
    }

    @Test
    void onlyAForfeitedTrialMayDifferFromTheCleanRuns() {
        assertThat(compared(Workload.LIVE, 0.5, FIRST, LATE)).isEmpty();
        assertThat(compared(Workload.MEMORY, 0.5, FIRST, UNWRITTEN)).isEmpty();

        assertThat(compared(Workload.LIVE, 0.5, FIRST, SECOND)).as("metrics").isNotEmpty();
        assertThat(compared(Workload.LIVE, 1, FIRST, failed("later", "the call failed")))
                .isNotEmpty();
        assertThat(compared(Workload.JUDGED, 1, FIRST, LATE)).isNotEmpty();
        assertThat(compared(Workload.LIVE, 1, LATE)).as("the other is missing").isNotEmpty();
        assertThat(compared(Workload.LIVE, 1, FIRST, LATE, LATE)).as("doubled").isNotEmpty();
        assertThat(compared(Workload.JUDGED, 1, new Answer(FIRST.cell(), "1", "wrong", null), SECOND))
                .singleElement()
                .asString()
                .contains("answers");
    }

    @Test
    void aForfeitSparesOneCallAndAddsNone() {
        assertThat(asked("a")).isEmpty();
        assertThat(asked("a", "b")).isEmpty();

        assertThat(asked()).hasSize(1);
        assertThat(asked("a", "a")).hasSize(1);
        assertThat(asked("a", "other")).hasSize(1);
    }

    @Test
    void aForfeitMustFollowTheRules() {
        assertThat(ruled(run("r", Workload.LIVE, 1, FIRST, LATE))).isEmpty();
        assertThat(ruled(run("r", Workload.MEMORY, 1, FIRST, UNWRITTEN), "W1 R", "R", "W1 R"))
                .isEmpty();

        assertThat(ruled(run("r", Workload.LIVE, 0.5, FIRST, LATE)))
                .as("counted as wrong")
                .hasSize(1);
        assertThat(ruled(run("r", Workload.LIVE, 1, failed(FIRST.cell(), LATE.error()), SECOND)))
                .hasSize(1);
        assertThat(ruled(run("r", Workload.MEMORY, 1, FIRST, UNWRITTEN), "W1 R", "W1 R"))
                .hasSize(1);
    }

    @Test
    void aSessionComesOnceAndOnlyAFaultEndsAConversationEarly() {
        Strike kill = strike(Kind.KILL_REPLICA, "inference-gateway", 6);
        assertThat(told(List.of(), WHOLE, WHOLE)).isEmpty();
        assertThat(told(List.of(kill), WHOLE, "W1 R", WHOLE)).isEmpty();
        assertThat(told(List.of(kill), WHOLE, "W1 Aq Aq W2 Aq R")).isEmpty();

        assertThat(told(List.of(kill), WHOLE, "W1 W1 Aq R")).hasSize(1);
        assertThat(told(List.of(kill), WHOLE, "W1 Aq W2 Aq W2 R")).hasSize(1);
        assertThat(told(List.of(kill), WHOLE, "W1 Aq W2 Aq")).as("not reset").hasSize(1);
        assertThat(told(List.of(), WHOLE, "W1 Aq Aq W2 Aq R")).hasSize(1);
        assertThat(List.of(
                        strike(Kind.KILL_REPLICA, "scoring-service", 6),
                        strike(Kind.SLOW, Fault.KAFKA, 6),
                        strike(Kind.WIPE, Fault.REDIS, 1),
                        strike(Kind.WIPE, Fault.REDIS, 9)))
                .allSatisfy(other ->
                        assertThat(told(List.of(other), WHOLE, "W1 R", WHOLE)).hasSize(1));
    }

    private static List<String> compared(String name, double accuracy, Answer... answers) {
        return Checks.sameAsClean(
                List.of(run("c", name, 1, FIRST, SECOND)), List.of(run("r", name, accuracy, answers)));
    }

    /** By a run with one late trial, whose clean run asked a and b. */
    private static List<String> asked(String... contents) {
        List<Payment> bill = new ArrayList<>();
        Stream.of("a", "b")
                .forEach(content -> bill.add(new Payment("live", "c:" + bill.size(), content, Instant.EPOCH)));
        Stream.of(contents)
                .forEach(content -> bill.add(new Payment("live", "r:" + bill.size(), content, Instant.EPOCH)));
        return Checks.sameRequests(
                List.of(run("c", Workload.LIVE, 1, FIRST, SECOND)),
                List.of(run("r", Workload.LIVE, 1, FIRST, LATE)),
                bill);
    }

    private static List<String> ruled(Run run, String... conversations) {
        return Forfeits.onlyByTheRules(List.of(run), visits(conversations));
    }

    private static List<String> told(List<Strike> strikes, String... conversations) {
        return Conversations.toldEachSessionOnce(visits(conversations), strikes);
    }

    /** One call a second, from second 1. Each is its action's letter and its content. */
    private static List<Visit> visits(String... conversations) {
        Map<Character, Action> actions = Map.of('W', Action.WRITE, 'A', Action.ASK, 'R', Action.RESET);
        List<Visit> visits = new ArrayList<>();
        for (String conversation : conversations) {
            String id = "from-" + visits.size();
            for (String call : conversation.split(" ", -1)) {
                visits.add(new Visit(
                        Workload.MEMORY,
                        id,
                        actions.get(call.charAt(0)),
                        call,
                        Instant.ofEpochSecond(visits.size() + 1L)));
            }
        }
        return visits;
    }

    private static Strike strike(Kind kind, String target, int second) {
        Instant at = Instant.ofEpochSecond(second);
        return new Strike(new Fault(kind, target, 0, Duration.ZERO, 0), at, at, Set.of(), 1);
    }

    private static Answer failed(String cell, String error) {
        return new Answer(cell, null, null, error);
    }

    /** Each trial that is no error is right. */
    private static Run run(String id, String name, double accuracy, Answer... answers) {
        return new Run(
                id,
                name,
                Instant.EPOCH,
                Instant.ofEpochSecond(100),
                RunState.SUCCEEDED,
                Set.of(),
                "hash",
                TrialCounts.NONE,
                List.of(new Metric(name, "default", "accuracy", Map.of(), accuracy, null, null, null, 2, 0)),
                Stream.of(answers)
                        .map(answer -> answer.error() == null
                                ? new Trial(answer.cell(), Outcome.SCORED, Map.of("accuracy", 1.0))
                                : new Trial(answer.cell(), Outcome.ERROR, Map.of()))
                        .toList(),
                List.of(answers));
    }
}
