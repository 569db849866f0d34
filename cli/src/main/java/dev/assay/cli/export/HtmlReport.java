package dev.assay.cli.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.cli.runs.Runs;
import dev.assay.contracts.Json;
import dev.assay.contracts.Urls;
import dev.assay.contracts.run.RunResult;
import dev.assay.reports.Text;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** One file that opens offline: the dashboard's pages of a run, and the data that they read. */
final class HtmlReport {
    private static final String ENTRY = "/app/report.js";
    private static final int MOST_TRIALS = 10_000;
    private static final int MOST_ITEMS = 200;
    private static final long MOST_CHARS = 20_000_000;

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-%1$s'; \
            style-src 'nonce-%1$s'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; \
            trusted-types lit-html">
            <title>Assay</title>
            <style nonce="%1$s">%2$s</style>
            <script nonce="%1$s" type="importmap">%3$s</script>
            <script nonce="%1$s" type="module">import "%4$s";</script>
            <script type="application/json" id="snapshot">%5$s</script>
            </head>
            <body><noscript>This report needs JavaScript. ./assay export --format md gives one that does not.</noscript></body>
            </html>
            """;

    private final Runs runs;
    private final RunResult run;
    private final ObjectNode snapshot = Json.object();
    private final ArrayNode trials = snapshot.putArray("trials");
    private final ArrayNode items = snapshot.putArray("items");
    private final ArrayNode blocks = snapshot.putArray("blocks");
    private final Map<JsonNode, Integer> blockPlaces = new HashMap<>();
    private final Set<String> itemIds = new LinkedHashSet<>();
    private long chars;

    private HtmlReport(Runs runs, RunResult run) {
        this.runs = runs;
        this.run = run;
    }

    static HtmlReport of(Runs runs, RunResult run) throws IOException {
        HtmlReport report = new HtmlReport(runs, run);
        report.gather();
        return report;
    }

    int trials() {
        return trials.size();
    }

    boolean isWhole() {
        return trials.size() >= run.trials().ended();
    }

    String page() throws IOException {
        return PAGE.formatted(
                UUID.randomUUID(),
                DashboardFiles.styles(),
                Json.write(Map.of("imports", DashboardFiles.modules(ENTRY))),
                DashboardFiles.name(ENTRY),
                // With no < in it, no text can end the element that holds it.
                Text.safeJson(Json.write(snapshot)).replace("<", "\\u003c"));
    }

    private void gather() throws IOException {
        runs.forEachTrial(run.run(), this::keep, () -> trials.size() < MOST_TRIALS && chars < MOST_CHARS);
        gatherItems();
        snapshot.put("exportedAt", Instant.now().toString()).put("whole", isWhole());
        snapshot.set("run", Json.tree(run));
        snapshot.set("spec", get(Runs.path(run.run()) + "/spec"));
    }

    private void keep(JsonNode trial) {
        trials.add(trial);
        chars += trial.toString().length();
        if (itemIds.size() < MOST_ITEMS) {
            itemIds.add(trial.path("item").asText());
        }
    }

    /** A trial holds what its subject saw, so its item adds something only in a corpus that records origins. */
    private void gatherItems() throws IOException {
        for (String id : itemIds) {
            JsonNode item = get("corpora/" + Urls.encode(String.valueOf(run.corpus())) + "/item?id=" + Urls.encode(id));
            if (item.path("origin").isEmpty() || chars > 2 * MOST_CHARS) {
                return;
            }
            for (String part : List.of("context", "origin")) {
                item.path(part).forEach(block -> ((ObjectNode) block).put("content", place(block.path("content"))));
            }
            items.add(item);
        }
    }

    /** Many items share a block, which is kept once. */
    private int place(JsonNode content) {
        return blockPlaces.computeIfAbsent(content, unused -> {
            chars += content.toString().length();
            return blocks.add(content).size() - 1;
        });
    }

    private JsonNode get(String path) throws IOException {
        return Runs.exactly(runs.api().get(path).body());
    }
}
