package dev.assay.e2e.gateway;

import dev.assay.contracts.BadInput;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.testkit.Repository;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Three gateway processes against the fake provider. e2e/bench/gateway runs it, and docs/gateway.md has its figures. */
public final class GatewayBenchmark {
    private static final int REPLICAS = 3;
    private static final Duration LATENCY = Duration.ofMillis(200);
    private static final Duration RESEND = Duration.ofSeconds(30);

    /**
     * A quota at the provider, and what the gateways are told of it.
     *
     * @param perSecond the quota, in what {@code used} counts
     */
    private record Scenario(
            String name,
            String settings,
            Consumer<FakeModel> quota,
            double perSecond,
            ToDoubleFunction<FakeModel.Counts> used) {
        static Scenario calls(String name, String settings, double perSecond, Consumer<FakeModel> quota) {
            return new Scenario(name, settings, quota, perSecond, FakeModel.Counts::answered);
        }
    }

    private static final List<Scenario> SCENARIOS = List.of(
            Scenario.calls("rpm-configured", "rpm: 1800", 30, model -> model.rpm(1800)),
            new Scenario(
                    "tpm-configured",
                    "tpm: 300000",
                    model -> model.tpm(300_000),
                    5000,
                    counts -> counts.inputTokens() + counts.outputTokens()),
            Scenario.calls(
                    "concurrency-configured",
                    "concurrency: 8",
                    8,
                    model -> model.concurrency(8).latency(Duration.ofSeconds(1))),
            Scenario.calls("rpm-unknown", "", 30, model -> model.rpm(1800)),
            Scenario.calls(
                    "rpm-unknown-no-hints", "", 30, model -> model.rpm(1800).withoutHints()),
            Scenario.calls("rpm-unknown-low", "", 5, model -> model.rpm(300)),
            Scenario.calls("rpm-set-too-high", "rpm: 6000", 30, model -> model.rpm(1800)),
            new Scenario(
                    "tpm-unknown",
                    "",
                    model -> model.tpm(300_000),
                    5000,
                    counts -> counts.inputTokens() + counts.outputTokens()),
            Scenario.calls(
                    "concurrency-unknown", "", 8, model -> model.concurrency(8).latency(Duration.ofSeconds(1))));

    private GatewayBenchmark() {}

    /** The arguments are the seconds to measure for, and optionally the only scenarios to run. */
    public static void main(String[] arguments) throws IOException {
        Duration time = Duration.ofSeconds(Long.parseLong(arguments[0]));
        List<String> names = List.of(arguments).subList(1, arguments.length);
        List<String> known = SCENARIOS.stream().map(Scenario::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw BadInput.unknown("scenario", name, known);
            }
        }
        List<Scenario> chosen = SCENARIOS.stream()
                .filter(scenario -> names.isEmpty() || names.contains(scenario.name()))
                .toList();
        Path directory = Files.createTempDirectory(
                Files.createDirectories(Repository.root().resolve("e2e/target")), "bench");
        try (FakeProvider provider = FakeProvider.start()) {
            String entries = SCENARIOS.stream()
                            .map(scenario -> provider.entry(scenario.name(), scenario.settings()))
                            .collect(Collectors.joining())
                    + provider.entry("instant", "concurrency: 256")
                    + provider.entry("long");
            Map<String, String> defaults = Map.of("ASSAY_GATEWAY_LEASE", "15s", "ASSAY_TOPICS_PARTITIONS", "12");
            try (Gateways gateways =
                    new Gateways(TestServers.shared().newInstallation(), REPLICAS, directory, entries, defaults)) {
                gateways.caller().ask(TestCaller.requests("instant", 2000));
                quotas(chosen, provider, gateways, time);
                if (names.isEmpty()) {
                    throughput(gateways.caller());
                }
            }
        }
        System.exit(0);
    }

    /** All scenarios run side by side from a cold start, beside one call that lasts the whole time. */
    private static void quotas(List<Scenario> scenarios, FakeProvider provider, Gateways gateways, Duration time) {
        TestCaller caller = gateways.caller();
        Map<Scenario, List<InferenceRequest>> outstanding = new HashMap<>();
        Map<Scenario, Integer> windows = new HashMap<>();
        for (Scenario scenario : scenarios) {
            Random lengths = new Random(1);
            scenario.quota()
                    .accept(provider.model(scenario.name())
                            .latency(LATENCY)
                            .replies(sent -> "abc".repeat(20 + lengths.nextInt(260))));
            outstanding.put(scenario, new ArrayList<>());
            windows.put(scenario, gateways.info(0, scenario.name()).concurrency());
        }
        FakeModel slow = provider.model("long").latency(time);
        List<InferenceRequest> longCall = TestCaller.requests("long", 1);

        long start = System.nanoTime();
        long resends = 0;
        long failed = 0;
        for (Duration elapsed = Duration.ZERO;
                elapsed.compareTo(time) < 0;
                elapsed = Duration.ofNanos(System.nanoTime() - start)) {
            if (elapsed.dividedBy(RESEND) >= resends) {
                resends++;
                caller.sendToEveryPartition(longCall.get(0));
            }
            for (Scenario scenario : scenarios) {
                // As a caller's window: the concurrency, and two seconds of throughput.
                long throughput =
                        provider.model(scenario.name()).counts().answered() / Math.max(1, elapsed.toSeconds());
                failed += refill(
                        caller,
                        scenario.name(),
                        outstanding.get(scenario),
                        windows.get(scenario) + 2 * (int) throughput);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }

        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf("%-24s %8s %11s %8s%n", "scenario", "calls", "quota used", "refused");
        for (Scenario scenario : scenarios) {
            FakeModel.Counts counts = provider.model(scenario.name()).counts();
            System.out.printf(
                    Locale.ROOT,
                    "%-24s %8d %10.1f%% %7.2f%%%n",
                    scenario.name(),
                    counts.calls(),
                    100 * scenario.used().applyAsDouble(counts) / (scenario.perSecond() * seconds),
                    100.0 * counts.refused() / counts.calls());
        }
        outstanding.values().stream()
                .flatMap(List::stream)
                .map(InferenceRequest::owner)
                .distinct()
                .forEach(caller::withdraw);
        boolean replied = caller.results(longCall).get(0).reply() != null;
        System.out.printf("requests that failed: %d%n", failed);
        System.out.printf(
                "a call of %d s, sent %d times: made %d time(s), replied: %b%n",
                time.toSeconds(), resends, slow.counts().calls(), replied);
    }

    /** Returns how many of the finished requests failed. */
    private static long refill(TestCaller caller, String model, List<InferenceRequest> outstanding, int window) {
        Set<InferenceRequest> waiting = new HashSet<>(caller.unanswered(outstanding));
        List<InferenceRequest> finished = outstanding.stream()
                .filter(request -> !waiting.contains(request))
                .toList();
        outstanding.retainAll(waiting);
        List<InferenceRequest> more = TestCaller.requests(model, window - outstanding.size());
        outstanding.addAll(more);
        caller.send(more);
        return caller.results(finished).stream()
                .filter(result -> result.reply() == null)
                .count();
    }

    private static void throughput(TestCaller caller) {
        int rounds = 10;
        int size = 4000;
        long start = System.nanoTime();
        long replied = IntStream.range(0, rounds)
                .mapToLong(round -> caller.ask(TestCaller.requests("instant", size)).stream()
                        .filter(result -> result.reply() != null)
                        .count())
                .sum();
        System.out.printf(
                Locale.ROOT,
                "instant replies: %d at %.0f a second%n",
                replied,
                replied / ((System.nanoTime() - start) / 1e9));
    }
}
