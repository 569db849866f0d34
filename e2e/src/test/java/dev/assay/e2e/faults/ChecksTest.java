package dev.assay.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.faults.Evidence.Letter;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Score;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Trial;
import dev.assay.e2e.faults.Fault.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each check passes sound evidence, and fails evidence that was doctored. */
class ChecksTest {
    private static final Trial RIGHT = new Trial("a", Outcome.SCORED, Map.of("accuracy", 1.0));
    private static final Trial INVALID = new Trial("b", Outcome.INVALID, Map.of("accuracy", 0.0));
    private static final Trial WRONG = new Trial("a", Outcome.SCORED, Map.of("accuracy", 0.0));
    private static final Set<RunState> PLAIN = Set.of(RunState.RUNNING, RunState.SUCCEEDED);
    private static final Instant END = Instant.ofEpochSecond(100);
    private static final Run SOUND = run("hash", 0.5, RIGHT, INVALID);

    @Test
    void faultsThatMetNoWorkProveNothing() {
        List<Strike> strikes = List.of(strike(Kind.WIPE, Fault.REDIS, "open"));
        assertThat(Checks.faultsMetWork(Set.of("custom"), List.of(SOUND), strikes))
                .isEmpty();

        assertThat(Checks.faultsMetWork(Set.of("custom", "mila"), List.of(SOUND), strikes))
                .containsExactly("mila had no run during the faults");
        assertThat(Checks.faultsMetWork(Set.of("custom"), List.of(SOUND), List.of()))
                .containsExactly("custom had no run during the faults", "no fault fell while a call was in flight");
        Strike late = new Strike(strikes.get(0).fault(), END.plusSeconds(1), END.plusSeconds(2), Set.of(), 1);
        assertThat(Checks.faultsMetWork(Set.of("custom"), List.of(SOUND), List.of(late)))
                .containsExactly("custom had no run during the faults");
    }

    @Test
    void aRunMustSucceedWithoutAPauseAndSaySo() {
        assertThat(Checks.everyRunFinishes(Set.of("r"), List.of(SOUND))).isEmpty();

        assertThat(Checks.everyRunFinishes(Set.of("r", "lost"), List.of(SOUND)))
                .containsExactly("lost was accepted, and is gone");
        assertThat(List.of(
                        in(RunState.RUNNING, Set.of(RunState.RUNNING)),
                        in(RunState.FAILED, Set.of(RunState.FAILED)),
                        in(RunState.SUCCEEDED, Set.of(RunState.PAUSED, RunState.SUCCEEDED)),
                        in(RunState.SUCCEEDED, Set.of(RunState.RUNNING))))
                .allSatisfy(run -> assertThat(Checks.everyRunFinishes(Set.of(), List.of(run)))
                        .hasSize(1));
    }

    @Test
    void aTrialThatIsMissingDoubledOrMiscountedIsFound() {
        assertThat(Checks.oneOutcomeATrial(List.of(SOUND))).isEmpty();

        assertThat(Checks.oneOutcomeATrial(List.of(
                        run("hash", 0.5, RIGHT),
                        run("hash", 0.5, RIGHT, INVALID, INVALID),
                        run("hash", 0.5, RIGHT, new Trial("a", Outcome.INVALID, Map.of())),
                        run("hash", 0.5, RIGHT, new Trial("b", Outcome.ERROR, Map.of())))))
                .hasSize(4);
    }

    @Test
    void theLeastDifferenceFromTheCleanRunIsFound() {
        List<Run> clean = List.of(SOUND);
        assertThat(Checks.sameAsClean(clean, List.of(run("hash", 0.5, INVALID, RIGHT))))
                .isEmpty();

        assertThat(Checks.sameAsClean(clean, List.of(run("other", 0.5, RIGHT, INVALID))))
                .singleElement()
                .asString()
                .contains("corpus");
        assertThat(Checks.sameAsClean(clean, List.of(run("hash", Math.nextUp(0.5), RIGHT, INVALID))))
                .singleElement()
                .asString()
                .contains("metrics");
        assertThat(Checks.sameAsClean(clean, List.of(run("hash", 0.5, WRONG, INVALID))))
                .singleElement()
                .asString()
                .contains("trials");
    }

    @Test
    void aScoreMayComeAgainOnlyUnchangedAndUnderItsId() {
        assertThat(heard(score("1", RIGHT), score("2", INVALID), score("1", RIGHT)))
                .isEmpty();

        assertThat(heard(score("1", RIGHT))).hasSize(1);
        assertThat(heard(score("1", WRONG), score("2", INVALID))).hasSize(1);
        assertThat(heard(score("1", RIGHT), score("2", INVALID), score("3", RIGHT)))
                .hasSize(1);
        assertThat(heard(score("1", RIGHT), score("2", INVALID), score("1", WRONG)))
                .hasSize(1);
    }

    @Test
    void aPromptIsAskedAsOftenAsTheCleanRunAskedIt() {
        assertThat(asked(paid("r:1", 1), paid("r:2", 1), paid("r:2", 2), paid(null, 2)))
                .isEmpty();

        assertThat(asked(paid("r:1", 1), paid("r:2", 1), paid("r:3", 2))).hasSize(1);
        assertThat(asked(paid("r:1", 1))).hasSize(1);
        assertThat(asked()).hasSize(1);
        assertThat(asked(paid("r:1", 1), paid("r:2", 1), paid("x:1", 1)))
                .containsExactly("the request x:1 belongs to no run");
    }

    @Test
    void eachFurtherPaymentNeedsAFaultThatCouldHaveLostTheCall() {
        Strike kill = strike(Kind.KILL_REPLICA, "inference-gateway", "open");
        assertThat(paidAt(List.of(kill), "open", 5, 50)).as("not stored").isEmpty();
        assertThat(paidAt(List.of(kill), "late", 15, 50)).as("made meanwhile").isEmpty();
        assertThat(paidAt(List.of(kill, strike(Kind.WIPE, Fault.REDIS, "open")), "open", 5, 15, 90))
                .isEmpty();

        assertThat(paidAt(List.of(), "open", 5, 50)).as("no fault").hasSize(1);
        assertThat(paidAt(List.of(kill), "stored", 5, 50)).as("stored before").hasSize(1);
        assertThat(paidAt(List.of(kill), "open", 23, 50)).as("made afterwards").hasSize(1);
        assertThat(paidAt(List.of(kill), "open", 5, 9)).as("repeated before").hasSize(1);
        assertThat(paidAt(List.of(kill), "open", 5, 15, 90))
                .as("twice for one fault")
                .hasSize(1);
        List<Strike> harmless = List.of(
                strike(Kind.KILL_REPLICA, "run-service", "open"),
                strike(Kind.KILL_SERVER, Fault.KAFKA, "open"),
                strike(Kind.CUT, Fault.POSTGRES, "open"),
                strike(Kind.SLOW, Fault.REDIS, "open"),
                strike(Kind.REPEAT, "topics", "open"));
        assertThat(paidAt(harmless, "open", 5, 50)).as("the journal had it").hasSize(1);
    }

    @Test
    void theDeadLettersAreTheUnreadableRecords() {
        Letter owed = new Letter("unreadable-1", "here");
        assertThat(Checks.lettersForTheUnreadableAlone(Set.of(owed.key()), List.of(owed, owed)))
                .isEmpty();

        assertThat(Checks.lettersForTheUnreadableAlone(Set.of(owed.key()), List.of()))
                .hasSize(1);
        assertThat(Checks.lettersForTheUnreadableAlone(Set.of(owed.key()), List.of(owed, new Letter("trial", "there"))))
                .hasSize(1);
    }

    @Test
    void aSeedGivesOneScheduleWhoseFirstRoundHasEveryKind() {
        List<Fault> hundred = Fault.schedule(1, 100);

        assertThat(hundred)
                .startsWith(Fault.schedule(1, 40).toArray(Fault[]::new))
                .isNotEqualTo(Fault.schedule(2, 100));
        assertThat(hundred.subList(0, Fault.ROUND)).extracting(Fault::kind).containsOnly(Kind.values());
        // Six services, three servers, five to freeze, five links in three ways, a wipe and two kinds of record.
        assertThat(hundred.stream().map(fault -> fault.kind() + fault.target()).distinct())
                .hasSize(32);
    }

    private static Run run(String corpus, double accuracy, Trial... trials) {
        Metric metric = new Metric("gpt", "default", "accuracy", Map.of(), accuracy, null, null, null, 2, 0);
        return new Run(
                "r",
                "custom",
                Instant.EPOCH,
                END,
                RunState.SUCCEEDED,
                PLAIN,
                corpus,
                new TrialCounts(2, 1, 1, 0),
                List.of(metric),
                List.of(trials),
                List.of());
    }

    private static Run in(RunState state, Set<RunState> announced) {
        return new Run(
                "r",
                "custom",
                Instant.EPOCH,
                END,
                state,
                announced,
                "hash",
                SOUND.counts(),
                SOUND.metrics(),
                SOUND.trials(),
                List.of());
    }

    /** The clean run made two calls. */
    private static List<String> asked(Payment... payments) {
        Run clean = new Run(
                "c",
                "custom",
                Instant.EPOCH,
                END,
                RunState.SUCCEEDED,
                PLAIN,
                "hash",
                SOUND.counts(),
                List.of(),
                List.of(),
                List.of());
        List<Payment> bill = Stream.concat(Stream.of(paid("c:1", 0), paid("c:2", 0)), Stream.of(payments))
                .toList();
        return Checks.sameRequests(List.of(clean), List.of(SOUND), bill);
    }

    private static Score score(String id, Trial trial) {
        return new Score(id, "r", trial, trial.toString());
    }

    private static List<String> heard(Score... scores) {
        return Checks.eachScoreOnce(List.of(SOUND), List.of(scores));
    }

    private static Payment paid(String request, int second) {
        return new Payment("custom", request, "prompt", Instant.ofEpochSecond(second));
    }

    /** From second 10 to second 20. */
    private static Strike strike(Kind kind, String target, String unstored) {
        return new Strike(
                new Fault(kind, target, 0, Duration.ZERO, 0),
                Instant.ofEpochSecond(10),
                Instant.ofEpochSecond(20),
                Set.of(unstored),
                1);
    }

    private static List<String> paidAt(List<Strike> strikes, String request, int... seconds) {
        return Checks.paidTwiceOnlyAtFaults(
                Arrays.stream(seconds).mapToObj(second -> paid(request, second)).toList(), strikes);
    }
}
