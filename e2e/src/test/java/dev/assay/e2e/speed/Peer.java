package dev.assay.e2e.speed;

import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tool that teams use today, with its caches and displays off. {@code storing} turns on its own record of each reply. */
@SuppressWarnings("ImmutableEnumChecker") // The settings come from Map.of.
enum Peer {
    INSPECT(
            "inspect",
            "accuracy ([\\d.]+)",
            1,
            Map.of(
                    // Otherwise it writes every call to a trace file.
                    "INSPECT_TRACE_LEVEL", "error")) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency, boolean storing) {
            return python("run_inspect.py", questions, baseUrl, concurrency, storing);
        }
    },
    LM_EVAL(
            "lm-eval",
            "accuracy ([\\d.]+)",
            1,
            Map.of(
                    // Otherwise it reports each data set that it loads to Hugging Face.
                    "HF_HUB_OFFLINE", "1",
                    "TQDM_DISABLE", "1")) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency, boolean storing) {
            return python("run_lm_eval.py", questions, baseUrl, concurrency, storing);
        }
    },
    PROMPTFOO(
            "promptfoo",
            "passed \\(([\\d.]+)%",
            100,
            Map.of(
                    // Otherwise it writes every call to a file, and at its end waits for the files to close.
                    "PROMPTFOO_DISABLE_DEBUG_LOG", "1",
                    "PROMPTFOO_DISABLE_ERROR_LOG", "1",
                    // The fake provider has no rate limit to adapt to.
                    "PROMPTFOO_DISABLE_ADAPTIVE_SCHEDULER", "1",
                    // Otherwise it copies the environment for each template, and renders each variable as a template
                    // too.
                    "PROMPTFOO_DISABLE_TEMPLATE_ENV_VARS", "1",
                    "PROMPTFOO_DISABLE_JSON_AUTOESCAPE", "1",
                    // Progress is then a line now and then, and not a debug message for each item.
                    "CI", "1",
                    "PROMPTFOO_DISABLE_TELEMETRY", "1",
                    "PROMPTFOO_DISABLE_UPDATE", "1",
                    // A quarter of the replies are meant to be wrong.
                    "PROMPTFOO_FAILED_TEST_EXIT_CODE", "0")) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency, boolean storing)
                throws IOException {
            Files.write(
                    folder.resolve("tests.jsonl"),
                    Files.readAllLines(questions.file()).stream()
                            .map(row -> "{\"vars\": " + row + "}")
                            .toList());
            // The header keeps it from preparing each request and reply for a log that is off.
            Files.writeString(folder.resolve("promptfooconfig.yaml"), """
                    prompts: ['{{input}}']
                    providers:
                      - id: 'openai:chat:%s'
                        config: {apiBaseUrl: '%s', apiKey: none, headers: {x-promptfoo-silent: 'true'}}
                    defaultTest: {assert: [{type: equals, value: '{{target}}'}]}
                    tests: file://tests.jsonl
                    """.formatted(MODEL, baseUrl));
            return List.of(
                    installed("node/bin/node"),
                    // Each debug message takes a stack trace, shown or not.
                    "--stack-trace-limit=0",
                    // It makes much short-lived garbage, and keeps every result in memory.
                    "--min-semi-space-size=128",
                    "--max-semi-space-size=128",
                    "--max-old-space-size=8192",
                    installed("promptfoo/node_modules/.bin/promptfoo"),
                    "eval",
                    "--max-concurrency",
                    Integer.toString(concurrency),
                    "--no-cache",
                    storing ? "--no-share" : "--no-write",
                    "--no-table",
                    "--no-progress-bar");
        }
    };

    static final String MODEL = "peers";

    private final String folderName;
    private final Pattern accuracy;
    private final double scale;
    private final Map<String, String> settings;

    Peer(String folderName, String accuracy, double scale, Map<String, String> settings) {
        this.folderName = folderName;
        this.accuracy = Pattern.compile(accuracy);
        this.scale = scale;
        this.settings = settings;
    }

    /** Writes the files that the command needs. */
    abstract List<String> command(Path folder, Questions questions, String baseUrl, int concurrency, boolean storing)
            throws IOException;

    /** The package and its version. */
    String release() throws IOException {
        return Files.readString(Path.of(installed(folderName + ".installed"))).strip();
    }

    Timed run(Path work, Questions questions, String baseUrl, int concurrency, boolean storing)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(work, folderName);
        Map<String, String> environment = new HashMap<>(settings);
        environment.put("HOME", folder.toString());
        Timed timed =
                Timed.run(folder, command(folder, questions, baseUrl, concurrency, storing), environment, List.of());
        Matcher found = accuracy.matcher(timed.output());
        if (!found.find()) {
            throw new IOException(folderName + " printed no accuracy:\n" + timed.output());
        }
        questions.check(folderName, Double.parseDouble(found.group(1)) / scale);
        return timed;
    }

    List<String> python(String script, Questions questions, String baseUrl, int concurrency, boolean storing) {
        return List.of(
                installed(folderName + "/bin/python"),
                Repository.root().resolve("e2e/bench/peers").resolve(script).toString(),
                questions.file().toString(),
                MODEL,
                baseUrl,
                Integer.toString(concurrency),
                Boolean.toString(storing));
    }

    private static String installed(String path) {
        return Path.of(System.getenv("ASSAY_PEERS"), path).toString();
    }
}
