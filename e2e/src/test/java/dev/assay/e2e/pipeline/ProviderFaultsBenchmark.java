package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;

import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RunResult;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.Fault;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;

/** Whole runs against the fake provider. e2e/bench/provider-faults runs it, and docs/gateway.md has its figures. */
public final class ProviderFaultsBenchmark {
    private static final Duration LATENCY = Duration.ofMillis(200);

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    private ProviderFaultsBenchmark() {}

    /** The argument is the seconds that the long call takes. The other measurements are made while it lasts. */
    public static void main(String[] arguments) {
        int status = 1;
        try {
            new ProviderFaultsBenchmark().measure(Duration.ofSeconds(Long.parseLong(arguments[0])));
            status = 0;
        } catch (RuntimeException | AssertionError e) {
            System.err.println(e);
        }
        System.exit(status);
    }

    private void measure(Duration longCall) {
        Stack.Model slow = stack.newModel();
        slow.fake().latency(longCall);
        String run = api.submit(forty(slow.name(), "limit: 1"));
        passingFaults();
        neighbours();
        smallBehindLarge();
        Awaitility.await()
                .atMost(longCall.plus(Api.PATIENCE))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> api.show(run).state().hasEnded());
        RunResult result = api.succeeded(run);
        say(
                "a call of %d s: made %d time(s), %d scored, latency reported as %.0f ms",
                longCall.toSeconds(),
                slow.fake().counts().calls(),
                result.trials().scored(),
                result.subjects().get(0).meanLatencyMs());
    }

    private void passingFaults() {
        Stack.Model model = stack.newModel();
        RunResult clean = api.run(forty(model.name(), "repeats: 25"));
        FakeModel.Counts before = model.fake().failsRandomly(0.2, 1).counts();
        RunResult faulty = api.run(forty(model.name(), "repeats: 25"));
        FakeModel.Counts after = model.fake().counts();
        say(
                "a fifth of calls failing: %d trials in %d calls, %d errors, metrics equal to a clean run's: %b",
                faulty.trials().total(),
                after.calls() - before.calls(),
                faulty.trials().error(),
                faulty.metrics().equals(clean.metrics()));
        Usage usage = faulty.usage();
        long input = after.inputTokens() - before.inputTokens();
        long output = after.outputTokens() - before.outputTokens();
        say(
                "  the result: %d in, %d out, $%.6f; the provider: %d in, %d out, $%.6f",
                usage.inputTokens(),
                usage.outputTokens(),
                usage.usd(),
                input,
                output,
                BigDecimal.valueOf(2 * input + 10 * output, 6));
    }

    /** In turns, so that a change in the machine's load falls on both. */
    private void neighbours() {
        Stack.Model model = stack.newModel();
        model.fake().latency(LATENCY);
        String spec = forty(model.name(), "repeats: 5");
        IntStream.range(0, 3).forEach(round -> {
            double alone = seconds(api.run(spec));
            Stack.Model hanging = stack.newModel();
            Stack.Model throttled = stack.newModel();
            hanging.fake().failsAlways(Fault.HANG);
            throttled.fake().failsAlways(Fault.RATE_LIMIT);
            String stuck = api.submit(forty(hanging.name() + ", " + throttled.name(), "repeats: 250"));
            api.until(
                    stuck,
                    result -> List.of(hanging, throttled).stream()
                            .allMatch(each -> each.fake().counts().calls() > 0));
            say(
                    "200 trials: %.1f s alone, %.1f s beside a hanging and a throttled model",
                    alone, seconds(api.run(spec)));
            api.command(stuck, "cancel", "");
        });
    }

    private void smallBehindLarge() {
        Stack.Model model = stack.newModel();
        model.fake().latency(LATENCY);
        String large = api.submit(forty(model.name(), "repeats: 2500"));
        long before = api.until(large, result -> result.trials().ended() >= 200)
                .trials()
                .ended();
        RunResult small = api.run(forty(model.name(), "limit: 20"));
        RunResult cancelled = api.command(large, "cancel", "");
        say(
                "20 trials behind 100,000: done in %.1f s, while the large run went from %d to %d",
                seconds(small), before, cancelled.trials().ended());
    }

    private static double seconds(RunResult run) {
        return Duration.between(run.createdAt(), run.endedAt()).toMillis() / 1000.0;
    }

    private static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
