package dev.assay.cli.runs;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.api.Unsettled;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.run.Estimate;
import dev.assay.reports.EstimateReport;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For each command that starts paid work: tells what it will cost, and at a terminal asks where Assay warns of it. */
public final class Consent {
    private static final String YAML = "application/yaml";
    private static final Duration PATIENCE_TO_ASK = Duration.ofSeconds(60);
    private static final Duration PATIENCE_TO_TELL = Duration.ofSeconds(15);

    @Option(
            names = {"-y", "--yes"},
            description = "Don't ask first. Otherwise a terminal is asked before over $10 is spent without a budget.")
    private boolean yes;

    public interface Estimating {
        Response within(Duration limit) throws IOException;
    }

    public interface Starting {
        Response start() throws IOException;
    }

    private record Forecast(List<String> lines, @Nullable String warning) {}

    /** Starts a run whose estimate takes the same body, in YAML or JSON. */
    public Response post(Terminal terminal, Api api, String estimatePath, String path, String body) throws IOException {
        return start(terminal, limit -> api.post(estimatePath, YAML, body, limit), () -> api.start(path, YAML, body));
    }

    public static String started(Response response, String what) {
        return response.replayed() ? "The same command had already started " + what : "Started " + what;
    }

    /** Where no one can be asked, the estimate is made beside the start, since each plans the corpus. */
    public Response start(Terminal terminal, Estimating estimating, Starting starting) throws IOException {
        return mayAsk(terminal)
                ? startAfterEstimate(terminal, estimating, starting)
                : startAndTell(
                        terminal,
                        CompletableFuture.supplyAsync(() -> forecast(estimating, PATIENCE_TO_TELL))::join,
                        starting);
    }

    /** For a start that changes what its estimate would say. */
    Response startAfterEstimate(Terminal terminal, Estimating estimating, Starting starting) throws IOException {
        Forecast forecast = forecast(estimating, mayAsk(terminal) ? PATIENCE_TO_ASK : PATIENCE_TO_TELL);
        if (!mayAsk(terminal) || forecast.warning() == null) {
            return startAndTell(terminal, () -> forecast, starting);
        }
        forecast.lines().forEach(terminal::status);
        if (!terminal.confirms(forecast.warning() + " Go ahead?")) {
            throw new IOException("nothing was started; set a budget, or give --yes");
        }
        return starting.start();
    }

    private boolean mayAsk(Terminal terminal) {
        return !yes && terminal.canAsk();
    }

    /** Tells afterwards, so that a refusal stands alone. */
    private static Response startAndTell(Terminal terminal, Supplier<Forecast> forecast, Starting starting)
            throws IOException {
        Response started = starting.start();
        if (!started.replayed()) {
            forecast.get().lines().forEach(terminal::status);
        }
        return started;
    }

    /** A start is refused for all that its estimate is, and says so itself. Any other failure leaves the cost open. */
    private static Forecast forecast(Estimating estimating, Duration limit) {
        try {
            Estimate estimate = estimating.within(limit).as(Estimate.class);
            return new Forecast(EstimateReport.brief(estimate), estimate.warning());
        } catch (BadInput | IOException e) {
            boolean open = e instanceof Unsettled;
            return new Forecast(List.of("No estimate: " + e.getMessage()), open ? "Its cost is not known." : null);
        }
    }
}
