package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.contracts.provenance.PromptUse;
import dev.assay.contracts.provenance.Provenance;
import dev.assay.contracts.provenance.ScorerVersion;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.schedule.Tick;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run names what made its numbers, and a change in the grading is never taken for one in the subject. */
class ProvenanceTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model subject = stack.newModel();
    private final Stack.Model judge = stack.newModel();
    private final String name = "judged-" + judge.name();

    @TempDir
    Path folder;

    ProvenanceTest() {
        subject.fake().version("early");
        judge.fake().version("lenient").replies(request -> "GRADE: C");
    }

    @Test
    void aGateUnderAnotherJudgeIsRefusedAndItsCommandsMendIt() throws IOException {
        Shell assay = stack.assay(folder);
        RunResult old = api.run(spec("cache: true"));
        api.command(old.run(), "approve", "");
        makeTheJudgeStern();
        subject.fake().version("late");
        RunResult next = api.run(spec(""));

        Shell.Result refused = assay.run("gate", name + "@latest", "--margin", "0.5");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("stern-v1", next.run(), "lenient-v1", old.run());
        assertThat(api.get("comparisons?run=" + next.run() + "&against=" + old.run())
                        .body())
                .contains("The grading differs", "stern-v1", "lenient-v1", "late-v1", "early-v1");
        List<String> commands = refused.err().lines().skip(1).toList();
        assertThat(commands).hasSize(3).last().asString().startsWith("./assay gate ");
        for (String command : commands) {
            Shell.Result result =
                    assay.run(command.substring("./assay ".length()).split(" "));
            assertThat(result.exit()).as(command + "\n" + result).isZero();
        }
        assertThat(subject.fake().counts().calls()).isEqualTo(40);
        Provenance mended = api.show(name + "@approved").provenance();
        assertThat(versions(mended, ModelUse.SUBJECT)).containsExactly("early-v1");
        assertThat(versions(mended, ModelUse.JUDGE)).containsExactly("stern-v1");
    }

    @Test
    void aRunNamesItsModelsPromptsAndVersionsEvenForCachedReplies() throws IOException {
        api.run(spec("cache: true, scoring: {rubric: Calm and plain.}, parameters: {seed: 7}"));
        subject.fake().version("late");

        RunResult run = api.run(spec("cache: true, scoring: {rubric: Calm and plain.}, parameters: {seed: 7}"));

        Provenance made = run.provenance();
        assertThat(made.models(ModelUse.SUBJECT)).singleElement().satisfies(use -> {
            assertThat(use.version()).isEqualTo("early-v1");
            assertThat(use.resolved().model()).isEqualTo(subject.name());
            assertThat(use.resolved().parameters().seed()).isEqualTo(7);
        });
        assertThat(made.prompts()).map(PromptUse::of).containsExactly("judge", "default");
        assertThat(made.prompts().get(0).instructions()).contains("Calm and plain.");
        assertThat(made.scorers()).map(ScorerVersion::name).containsExactly("judge");
        assertThat(made.assay())
                .matches("\\d+\\.\\d+.*")
                .isEqualTo(made.generator().assay());
        assertThat(stack.assay(folder).run("show", run.run()).out())
                .contains("judge " + judge.name() + ": openai " + judge.name() + ", version lenient-v1")
                .contains("scorers: judge version " + made.scorers().get(0).version(), "Assay: " + made.assay());
    }

    @Test
    void aRetryNamesTheModelsOfWhatItReusesButNoJudgeThatGaveNoVerdict() {
        subject.fake().failsWhen(request -> Stack.number(request) % 2 == 0, Fault.BAD_REQUEST);
        judge.fake().replies(request -> "Who can say?");
        RunResult first = api.settled(api.submit(spec("")));
        subject.fake().mend().version("late");
        makeTheJudgeStern();

        RunResult retry = api.succeeded(
                api.command(first.run(), "resume", "{retryErrors: true}").run());

        assertThat(versions(retry.provenance(), ModelUse.SUBJECT)).containsExactly("early-v1", "late-v1");
        assertThat(versions(retry.provenance(), ModelUse.JUDGE)).containsExactly("stern-v1");
        assertThat(retry.notes()).anyMatch(note -> note.contains(subject.name() + " changed within the run"));
    }

    @Test
    void aScheduleStartsANewReferenceForANewJudge() {
        Scheduled schedule = Scheduled.named(name).apply(spec(""), "");
        schedule.measure();
        makeTheJudgeStern();
        schedule.measure();

        HistoryPoint point = schedule.history("accuracy").get(1);
        assertThat(point.value()).isZero();
        assertThat(point.newReference()).contains("stern-v1", "lenient-v1");
        assertThat(schedule.alerts()).isEmpty();
    }

    @Test
    void aScheduleTellsOfAnotherVersionThatAnExternalSubjectPosts() {
        api.importNumbers(name, 1);
        Scheduled schedule = Scheduled.named(name)
                .apply("{suite: custom, generate: {dataset: %s}, subjects: [external/agent]}".formatted(name), "");

        for (String version : List.of("early", "late")) {
            Tick tick = schedule.fire();
            String run = "runs/" + tick.run();
            Scheduled.until(() -> api.get(run + "/prompts").body(), prompts -> prompts.contains("q000000"));
            Api.body(api.post(
                    run + "/replies",
                    "application/json",
                    "{\"item\": \"q000000\", \"reply\": \"0\", \"modelVersion\": \"%s\"}".formatted(version)));
            schedule.awaitHistoryOf(tick.tick());
        }

        assertThat(schedule.awaitAlerts("model-changed open").get(0).evidence().versions())
                .containsExactly("late");
    }

    private void makeTheJudgeStern() {
        judge.fake().version("stern").replies(request -> "GRADE: I");
    }

    private String spec(String more) {
        return "{name: %s, suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s], roles: {judge: %s}, limit: 20, %s}"
                .formatted(name, subject.name(), judge.name(), more);
    }

    private static List<String> versions(Provenance made, String role) {
        return made.models(role).stream().map(ModelUse::version).toList();
    }
}
