package dev.assay.e2e.speed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.servers.Folders;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.hipparchus.stat.descriptive.rank.Percentile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "e2e/bench/run",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description = "Measures Assay and its peers, one after another, on the same questions and fake provider.")
public final class SpeedBenchmark implements Callable<Integer> {
    private static final int IN_FLIGHT = 256;
    private static final Duration LATENCY = Duration.ofMillis(200);
    private static final Duration IDLE = Duration.ofSeconds(60);
    private static final int[] PEERS_CONCURRENCY = {16, 64, 256};

    enum Measure {
        IDLE,
        CEILING,
        DELAY,
        SMALL,
        SCALE,
        PEERS
    }

    @Option(names = "--json", description = "print one JSON document")
    boolean json;

    @Option(names = "--items")
    int items = 20_000;

    @Option(names = "--only", split = ",", description = "some of: ${COMPLETION-CANDIDATES}")
    Set<Measure> measures = EnumSet.allOf(Measure.class);

    private final ObjectNode figures = Json.object();
    private final FakeProvider provider = FakeProvider.start();
    private final Path work;
    private final BenchStack stack;

    private SpeedBenchmark() throws IOException {
        // PostgreSQL runs as another user when this is root.
        work = Files.setPosixFilePermissions(
                Files.createTempDirectory("assay-speed"), PosixFilePermissions.fromString("rwxr-xr-x"));
        stack = new BenchStack(work);
    }

    public static void main(String[] arguments) throws IOException {
        SpeedBenchmark benchmark = new SpeedBenchmark();
        int status = new CommandLine(benchmark)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments);
        Folders.delete(benchmark.work);
        System.exit(status);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Questions questions = Questions.write(work, items);
        note("machine.cores", Runtime.getRuntime().availableProcessors());
        note("machine.loadAtStart", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        if (!measures.equals(Set.of(Measure.PEERS))) {
            try {
                measureAssay(questions);
            } finally {
                stack.down();
            }
        }
        if (measures.contains(Measure.PEERS)) {
            for (Peer peer : Peer.values()) {
                measure(peer, questions);
            }
        }
        if (json) {
            System.out.println(Json.write(figures));
        }
        return 0;
    }

    private void measureAssay(Questions questions) throws IOException, InterruptedException {
        String models = model("instant", Duration.ZERO, IN_FLIGHT) + model("slow", LATENCY, IN_FLIGHT);
        note("assay.firstUpSeconds", stack.up(models).seconds());
        stack.down();
        note("assay.upSeconds", stack.up(models).seconds());
        note(
                "assay.coldTrialsASecond",
                items / stack.run(questions, "instant", 1).seconds());
        double rate = rate(questions);
        if (measures.contains(Measure.CEILING)) {
            double ceiling = IN_FLIGHT * 1000.0 / LATENCY.toMillis();
            note("assay.shareOfCeiling", items / stack.run(questions, "slow", 1).seconds() / ceiling);
        }
        if (measures.contains(Measure.SMALL)) {
            Questions few = Questions.write(work, 20);
            double[] seconds = new double[5];
            for (int round = 0; round < seconds.length; round++) {
                seconds[round] = stack.run(few, "instant", 1).seconds();
            }
            note("assay.twentyItemsSeconds", new Percentile(50).evaluate(seconds));
        }
        if (measures.contains(Measure.SCALE)) {
            for (int repeats : new int[] {5, 50}) {
                long trials = (long) items * repeats;
                note(
                        "assay.trialsASecondOver" + trials,
                        trials / stack.run(questions, "instant", repeats).seconds());
            }
        }
        if (measures.contains(Measure.IDLE)) {
            idle();
        }
        if (measures.contains(Measure.DELAY)) {
            delay(questions, models, rate / 2);
        }
    }

    private double rate(Questions questions) throws IOException, InterruptedException {
        Map<String, Double> before = stack.processorSeconds();
        Timed timed = stack.run(questions, "instant", 1);
        stack.processorSeconds()
                .forEach((name, seconds) ->
                        note("assay.processorMsATrial." + name, 1000 * (seconds - before.get(name)) / items));
        note("assay.trialsASecond", items / timed.seconds());
        note("assay.peakMiB", timed.peakMebibytes());
        return items / timed.seconds();
    }

    private void idle() throws InterruptedException {
        Thread.sleep(IDLE.toMillis() / 2);
        Map<String, Double> before = stack.processorSeconds();
        Thread.sleep(IDLE.toMillis());
        stack.processorSeconds()
                .forEach((name, seconds) -> note(
                        "assay.idlePercentOfACore." + name, 100 * (seconds - before.get(name)) / IDLE.toSeconds()));
        note("assay.idleMiB", stack.mebibytes());
    }

    /** The load is set by how many calls of a fixed length may be in flight. A new model restarts the services. */
    private void delay(Questions questions, String models, double rate) throws IOException, InterruptedException {
        stack.up(models + model("paced", LATENCY, (int) Math.ceil(rate * LATENCY.toMillis() / 1000)));
        stack.run(questions, "instant", 1);
        ScoreDelays delays = new ScoreDelays(stack.kafka(), items);
        provider.model("paced").replies(request -> {
            delays.willReply(Questions.number(request), LATENCY);
            return Questions.reply(request);
        });
        note(
                "assay.halfLoad.trialsASecond",
                items / stack.run(questions, "paced", 1).seconds());
        for (int percent : new int[] {50, 99}) {
            note("assay.halfLoad.replyToScoreSeconds.p" + percent, new Percentile(percent).evaluate(delays.seconds()));
        }
    }

    /** At the concurrency that suits it best, and without its start-up, which a run of one item shows. */
    private void measure(Peer peer, Questions questions) throws IOException, InterruptedException {
        provider.model(Peer.MODEL).replies(Questions::reply);
        String url = provider.url() + "/v1";
        Questions few = Questions.write(work, Math.max(1, items / 20));
        Questions one = Questions.write(work, 1);
        peer.run(work, one, url, 1);
        double startUp = peer.run(work, one, url, 1).seconds();
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int concurrency : PEERS_CONCURRENCY) {
            double seconds = peer.run(work, few, url, concurrency).seconds();
            if (seconds < least) {
                best = concurrency;
                least = seconds;
            }
        }
        Timed timed = peer.run(work, questions, url, best);
        if (timed.seconds() < 1.5 * startUp) {
            throw new IllegalStateException(peer.release() + " spent most of its time starting; give more --items");
        }
        note(peer.release() + ".startUpSeconds", startUp);
        note(peer.release() + ".concurrency", best);
        note(peer.release() + ".trialsASecond", items / (timed.seconds() - startUp));
        note(peer.release() + ".peakMiB", timed.peakMebibytes());
    }

    private String model(String name, Duration latency, int concurrency) {
        provider.model(name).replies(Questions::reply).latency(latency);
        return provider.entry(name, "concurrency: " + concurrency);
    }

    private void note(String name, double value) {
        figures.put(name, value);
        (json ? System.err : System.out).printf(Locale.ROOT, "%-50s %10.2f%n", name, value);
    }
}
