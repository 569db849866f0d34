package dev.assay.e2e.speed;

import dev.assay.contracts.Json;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tool that teams use today, with its caches, displays and stores of replies off, since that is its fastest. */
enum Peer {
    INSPECT("inspect", "accuracy\\s+([\\d.]+)", 1) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency) throws IOException {
            // It takes only a relative path to a task.
            Files.copy(Repository.root().resolve("e2e/bench/peers/inspect_task.py"), folder.resolve("questions.py"));
            return List.of(
                    installed("inspect/bin/inspect"),
                    "eval",
                    "questions.py",
                    "-T",
                    "file=" + questions.file(),
                    "--model",
                    "openai-api/fake/" + MODEL,
                    "--model-base-url",
                    baseUrl,
                    "--max-connections",
                    Integer.toString(concurrency),
                    "--display",
                    "plain",
                    "--no-score-display",
                    "--no-log-samples",
                    "--no-log-realtime");
        }
    },
    LM_EVAL("lm-eval", "exact_match\\|[^|]*\\|\\s*([\\d.]+)", 1) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency) throws IOException {
            Files.writeString(folder.resolve("questions.yaml"), """
                    task: questions
                    dataset_path: json
                    dataset_kwargs: {data_files: {test: %s}}
                    test_split: test
                    output_type: generate_until
                    doc_to_text: input
                    doc_to_target: target
                    metric_list: [{metric: exact_match, aggregation: mean, higher_is_better: true}]
                    """.formatted(
                            Json.write(questions.file().toString())));
            return List.of(
                    installed("lm-eval/bin/lm-eval"),
                    "run",
                    "--model",
                    "local-chat-completions",
                    "--model_args",
                    "model=%s,base_url=%s/chat/completions,num_concurrent=%d,tokenized_requests=False"
                            .formatted(MODEL, baseUrl, concurrency),
                    "--apply_chat_template",
                    "--include_path",
                    folder.toString(),
                    "--tasks",
                    "questions");
        }
    },
    PROMPTFOO("promptfoo", "passed \\(([\\d.]+)%", 100) {
        @Override
        List<String> command(Path folder, Questions questions, String baseUrl, int concurrency) throws IOException {
            Files.write(
                    folder.resolve("tests.jsonl"),
                    Files.readAllLines(questions.file()).stream()
                            .map(row -> "{\"vars\": " + row + "}")
                            .toList());
            Files.writeString(folder.resolve("promptfooconfig.yaml"), """
                    prompts: ['{{input}}']
                    providers: [{id: 'openai:chat:%s', config: {apiBaseUrl: '%s', apiKey: none}}]
                    defaultTest: {assert: [{type: equals, value: '{{target}}'}]}
                    tests: file://tests.jsonl
                    """.formatted(MODEL, baseUrl));
            return List.of(
                    installed("node/bin/node"),
                    installed("promptfoo/node_modules/.bin/promptfoo"),
                    "eval",
                    "--max-concurrency",
                    Integer.toString(concurrency),
                    "--no-cache",
                    "--no-write",
                    "--no-table",
                    "--no-progress-bar");
        }
    };

    static final String MODEL = "peers";

    private final String folderName;
    private final Pattern accuracy;
    private final double scale;

    Peer(String folderName, String accuracy, double scale) {
        this.folderName = folderName;
        this.accuracy = Pattern.compile(accuracy);
        this.scale = scale;
    }

    /** Writes the files that the command needs. */
    abstract List<String> command(Path folder, Questions questions, String baseUrl, int concurrency) throws IOException;

    /** The package and its version. */
    String release() throws IOException {
        return Files.readString(Path.of(installed(folderName + ".installed"))).strip();
    }

    Timed run(Path work, Questions questions, String baseUrl, int concurrency)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(work, folderName);
        Timed timed = Timed.run(
                folder,
                command(folder, questions, baseUrl, concurrency),
                Map.of(
                        "HOME", folder.toString(),
                        "FAKE_API_KEY", "none",
                        "HF_HUB_OFFLINE", "1",
                        "TQDM_DISABLE", "1",
                        "PROMPTFOO_DISABLE_TELEMETRY", "1",
                        "PROMPTFOO_DISABLE_UPDATE", "1",
                        "PROMPTFOO_FAILED_TEST_EXIT_CODE", "0"),
                List.of());
        Matcher found = accuracy.matcher(timed.output());
        if (!found.find()) {
            throw new IOException(folderName + " printed no accuracy:\n" + timed.output());
        }
        questions.check(folderName, Double.parseDouble(found.group(1)) / scale);
        return timed;
    }

    private static String installed(String path) {
        return Path.of(System.getenv("ASSAY_PEERS"), path).toString();
    }
}
