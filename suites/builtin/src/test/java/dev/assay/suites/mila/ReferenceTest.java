package dev.assay.suites.mila;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.Builds;
import dev.assay.suites.mila.item.Action;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Pooled;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The counts of the real sample, and the paper's Table 1. */
class ReferenceTest {
    private final ScoringStage scoring = new Mila().scoring();

    @Test
    void theRealTradesHaveTheirKnownCounts() throws IOException {
        SourceReader sources = Samples.remembering(Samples.reference());
        Baseline.Trivial persistence =
                (Baseline.Trivial) Posing.STAGE.baseline("baseline/persistence").orElseThrow();
        Map<String, Long> counts = new HashMap<>();
        Map<String, Double> sums = new HashMap<>();
        for (JsonNode input : Builds.plan("mila", Posing.IMPORTED, sources).parts()) {
            DialogueStage.Part part = ((Step.Done<DialogueStage.Part>) Builds.begin("mila", input, sources)).outcome();
            part.counts().forEach((name, count) -> counts.merge(name, count, Long::sum));
            for (Item item : part.items()) {
                Action action = Json.read(item.gold().get("action"), Action.class);
                counts.merge(action.side().word(), 1L, Long::sum);
                action.transitions().values().forEach(transition -> counts.merge(transition.word(), 1L, Long::sum));
                Posing.score(item, "{}", persistence.rule().reply(item.context(), Variant.standard(), 0))
                        .values()
                        .forEach((name, value) -> sums.merge(name, value, Double::sum));
            }
        }

        assertThat(counts)
                .contains(
                        entry("days", 11_177L),
                        entry("trade_days", 2210L),
                        entry("buy", 706L),
                        entry("sell", 563L),
                        entry("both", 941L),
                        entry("start", 1119L),
                        entry("add", 445L),
                        entry("trim", 200L),
                        entry("exit", 1006L),
                        entry("positions_traded_but_unchanged", 604L),
                        entry("buy_days", 1647L),
                        entry("buy_days_traded_before", 1303L),
                        entry("sell_days", 1504L),
                        entry("sell_days_held", 1228L),
                        entry("trade_days_without_value", 109L));
        assertThat(sums).containsAllEntriesOf(cells(1203, 1007, 1007, 7960));
        assertThat(metric("occurrence_accuracy", sums)).isCloseTo(0.8198, within(5e-5));
        assertThat(metric("occurrence_macro_f1", sums)).isCloseTo(0.7160, within(5e-5));
    }

    @Test
    void everyRowOfTableOneFollowsFromItsCounts() throws IOException {
        JsonNode rows = Json.read(Files.readString(ReferenceData.path("mila", "table1.json")), JsonNode.class)
                .get("rows");

        assertThat(rows)
                .hasSize(7)
                .allSatisfy(row -> row.get("paper_percent").forEachEntry((name, published) -> {
                    Double ours = metric(
                            name.equals("accuracy") || name.equals("macro_f1") ? "occurrence_" + name : name,
                            cells(
                                    row.get("tp").asInt(),
                                    row.get("fn").asInt(),
                                    row.get("fp").asInt(),
                                    row.get("tn").asInt()));
                    if (published.isNull()) {
                        assertThat(ours).isNull();
                    } else {
                        assertThat(100 * ours)
                                .as(row.get("name") + " " + name)
                                .isCloseTo(published.asDouble(), within(0.005));
                    }
                }));
    }

    private static Map<String, Double> cells(double tp, double fn, double fp, double tn) {
        return Map.of(
                "occurrence_trade_as_trade",
                tp,
                "occurrence_trade_as_no_trade",
                fn,
                "occurrence_no_trade_as_trade",
                fp,
                "occurrence_no_trade_as_no_trade",
                tn);
    }

    private Double metric(String name, Map<String, Double> sums) {
        Pooled metric = scoring.pooled().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return metric
                .value()
                .apply(metric.scores().stream()
                        .mapToDouble(score -> sums.getOrDefault(score, 0.0))
                        .toArray())
                .stream()
                .boxed()
                .findFirst()
                .orElse(null);
    }
}
