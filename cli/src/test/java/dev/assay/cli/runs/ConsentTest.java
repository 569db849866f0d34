package dev.assay.cli.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.cli.api.Response;
import dev.assay.cli.api.Unsettled;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.Estimate;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ConsentTest {
    private static final Consent.Estimating DEAR =
            limit -> new Response(200, Json.write(Estimate.NOTHING.with("All of it.", "It is dear.")), false);

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private int starts;

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "n\n", "yesterday\n"})
    void anythingButAYesStartsNothing(String typed) {
        assertThatThrownBy(() -> start(typed, DEAR)).hasMessageContaining("nothing was started");
        assertThat(starts).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"y\n", " YES \n"})
    void theEstimateComesOnceAndBeforeTheQuestion(String typed) throws IOException {
        start(typed, DEAR);

        assertThat(err.toString()).startsWith("Estimate: ").endsWith("All of it.\nIt is dear. Go ahead? [y/N] ");
        assertThat(out.toString()).isEmpty();
        assertThat(starts).isOne();
    }

    @Test
    void neitherAScriptNorWhoeverSaidYesNorACheapRunIsAsked() throws IOException {
        start(null, DEAR);
        start("n\n", DEAR, "--yes");
        start("n\n", limit -> new Response(200, Json.write(Estimate.NOTHING), false));

        assertThat(err.toString().lines().filter(line -> line.startsWith("Estimate: ")))
                .hasSize(3);
        assertThat(starts).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCostThatIsNotKnownIsAskedAboutAndHoldsUpNoScript(boolean reached) throws IOException {
        Consent.Estimating broken = limit -> {
            throw new Unsettled("it timed out", reached);
        };

        assertThatThrownBy(() -> start("n\n", broken)).hasMessageContaining("nothing was started");
        start(null, broken);

        assertThat(err.toString()).contains("No estimate: it timed out", "Its cost is not known.");
        assertThat(starts).isOne();
    }

    @Test
    void aRefusalOfTheStartStandsAlone() {
        assertThatThrownBy(() -> new Consent()
                        .start(
                                terminal("y\n"),
                                limit -> {
                                    throw new BadInput("the estimate's refusal");
                                },
                                () -> {
                                    throw new BadInput("the start's own");
                                }))
                .hasMessage("the start's own");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aScriptsStartDoesNotWaitForItsEstimate() throws IOException {
        CompletableFuture<Response> started = new CompletableFuture<>();

        new Consent()
                .start(
                        terminal(null),
                        limit -> {
                            started.orTimeout(10, TimeUnit.SECONDS).join();
                            return DEAR.within(limit);
                        },
                        () -> {
                            started.complete(new Response(201, "{}", false));
                            return started.join();
                        });

        assertThat(err.toString()).startsWith("Estimate: ");
    }

    private void start(String typed, Consent.Estimating estimating, String... options) throws IOException {
        CommandLine.populateCommand(new Consent(), options).start(terminal(typed), estimating, () -> {
            starts++;
            return new Response(201, "{}", false);
        });
    }

    private Terminal terminal(String typed) {
        return new Terminal(out, err, true, 0, typed == null ? null : new StringReader(typed));
    }
}
