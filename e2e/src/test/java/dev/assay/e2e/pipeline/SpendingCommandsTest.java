package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.FakeRequest;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that check models, and that foresee, hold and resume a run's spending. */
class SpendingCommandsTest {
    private final Stack stack = Stack.shared();
    private final Stack.Model model = stack.newModel();

    @TempDir
    Path folder;

    @Test
    void modelsChecksEachWithOneCallAndFailsIfOneFails() throws IOException {
        assertThat(shell().run("models", "--no-check", "--json").json().findValuesAsText("name"))
                .contains(model.name(), "keyless");
        assertThat(model.fake().counts().calls()).isZero();

        Shell.Result checked = shell().run("models", model.name(), "keyless");

        checked.assertRefused(1, "the check failed for keyless");
        assertThat(checked.out())
                .containsPattern(model.name() + " +openai .* ok, ")
                .contains("keyless: the environment variable KEY_THAT_IS_NOT_SET is not set");
        assertThat(model.fake().counts().calls()).isEqualTo(1);
    }

    @Test
    void aRunIsForeseenPausesAtItsBudgetAndGoesOnWithALargerOne() throws IOException {
        write("name: thrifty, parameters: {maxTokens: 10}, budget: {tokens: 250}");
        assertThat(shell().run("run", "spec.yaml", "--dry-run").out()).contains("trials: 40\n", "cost:   about $");
        assertThat(model.fake().counts().calls()).isZero();

        Shell.Result paused = shell().run("run", "spec.yaml");
        assertThat(paused.exit()).isEqualTo(5);
        assertThat(paused.out()).contains(" of 250 tokens spent");
        assertThat(paused.err()).containsPattern("the budget of 250 tokens is reached.*assay resume \\S+ --budget");

        JsonNode result = shell().run("resume", "thrifty@latest", "--budget", "9000", "--wait", "--json")
                .json();
        assertThat(result.at("/budget/tokens").asInt()).isEqualTo(9000);
        assertThat(result.at("/trials/scored").asInt()).isEqualTo(40);
        assertThat(model.fake().counts().calls()).isEqualTo(40);
    }

    @Test
    void aWaitTellsOfAnOutageAndEndsWhenTheRunIsPaused() throws IOException {
        model.fake().failsAlways(Fault.SERVER_ERROR);
        String run = stack.api.submit(forty(model.name(), ""));
        Shell.Job waiting = shell().start("wait", run);
        await().atMost(Api.PATIENCE)
                .until(() -> Files.readString(waiting.err()).contains("Waiting: " + model.name() + " is down"));

        assertThat(shell().run("pause", run).out()).startsWith("Paused run " + run);

        Shell.Result paused = waiting.finish();
        assertThat(paused.exit()).isEqualTo(5);
        assertThat(paused.err()).containsOnlyOnce("Waiting:").endsWith("go on with ./assay resume " + run + "\n");
        model.fake().mend();
        assertThat(shell().run("resume", run).out()).isEqualTo("Resumed run " + run + "\n");
        assertThat(stack.api.succeeded(run).trials().scored()).isEqualTo(40);
    }

    @Test
    void errorsThatRepeatTheKeyAreStoredWithoutItAndCanBeRetried() throws IOException, SQLException {
        model.fake()
                .replies(FakeRequest::key)
                .failsWhen(request -> Stack.number(request) < 3, Fault.error(400, "odd", "Not for " + Stack.KEY));
        String run = stack.api.run(forty(model.name(), "")).run();

        assertThat(List.of(shell().run("export", run).out(), everyRow()))
                .allSatisfy(
                        text -> assertThat(text).contains("Not for [secret]").doesNotContain(Stack.KEY));

        model.fake().mend();
        JsonNode retried = shell().run("resume", run, "--retry-errors", "--timeout", "4m", "--json")
                .json();
        assertThat(retried.get("run").asText()).isNotEqualTo(run);
        assertThat(retried.at("/subjects/0/reused").asInt()).isEqualTo(37);
        assertThat(model.fake().counts().calls()).isEqualTo(43);
    }

    private String everyRow() throws SQLException {
        try (Connection connection = stack.installation.openDatabase();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("select database_to_xml(true, false, '')::text")) {
            rows.next();
            return rows.getString(1);
        }
    }

    private void write(String settings) throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), forty(model.name(), settings));
    }

    private Shell shell() {
        return stack.assay(folder);
    }
}
