package dev.assay.suites.mila;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.Trader;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The suite's own work on the real trades and on ten copies of their investors: building each item, wording its prompt,
 * and scoring persistence on it. It prints processor time, which a busy machine hardly changes, and is run by name.
 */
class ScaleBenchmark {
    private static final int PARTS_BETWEEN_COLLECTIONS = 25;

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void timeAndMemory(int times) throws IOException {
        MemorySources real = Samples.reference();
        for (Trader trader : real.traders(null)) {
            IntStream.range(1, times)
                    .forEach(copy -> real.log(copy + "-" + trader.investor()).addAll(real.log(trader.investor())));
        }
        SourceReader sources = Samples.remembering(real);
        Baseline.Trivial persistence =
                (Baseline.Trivial) Posing.STAGE.baseline("baseline/persistence").orElseThrow();
        List<JsonNode> parts = Builds.plan("mila", Posing.IMPORTED, sources).parts();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Scorer scorer = new Mila().scoring().scorers().get(0);
        long days = 0;
        long held = 0;
        for (int at = 0; at < parts.size(); at++) {
            List<Item> items = ((Step.Done<DialogueStage.Part>) Builds.begin("mila", parts.get(at), sources))
                    .outcome()
                    .items();
            if (at % PARTS_BETWEEN_COLLECTIONS == 0) {
                System.gc();
                held = Math.max(
                        held,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
            for (Item item : items) {
                Posing.STAGE.prompt(item.context(), Variant.standard());
                scorer.score(
                        persistence.rule().reply(item.context(), Variant.standard(), 0), item.gold(), Json.object());
                days++;
            }
        }
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        System.out.printf(
                "%d investor-days: %.1f s, %.2f ms each; live heap at most %d MiB, with the sources in it%n",
                days, seconds, 1e3 * seconds / days, held >> 20);
    }
}
