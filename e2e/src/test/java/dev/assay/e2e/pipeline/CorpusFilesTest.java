package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Problem;
import dev.assay.contracts.run.RunResult;
import dev.assay.e2e.local.Shell;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The file of a corpus. Those imported here are written by the rules of docs/corpora.md, not by the exporter. */
@ObservedStack.Alone
class CorpusFilesTest {
    private static final String MANIFEST = """
            {"counts":{},"generate":{"seed":1},"notes":[],"sources":[],"suite":"custom","synthetic":true}""";
    private static final String ORIGIN = "{\"price\":1.50,\"text\":\"净现值\"}";
    private static final String STORED = """
            select (select count(*) from run.item) + (select count(*) from run.block)
              + (select count(*) from run.corpus) + (select count(*) from run.corpus_name)""";

    private final Stack stack = ObservedStack.get();
    private final Api api = stack.api;

    /** Questions from this number on, more than one page of them. */
    private static String file(String name, int from) {
        List<String> blocks = new ArrayList<>(List.of(ORIGIN));
        List<String> items = new ArrayList<>();
        for (int i = from; i < from + 120; i++) {
            blocks.add("\"question " + i + "\"");
            items.add("""
                    {"cluster":"c","context":[{"hash":"%s","name":"input"}],"gold":"%d","id":"q%d",\
                    "origin":[{"hash":"%s","name":"truth"}],"scorer":"exact","tags":{}}""".formatted(Ids.sha256(blocks.get(blocks.size() - 1)), i, i, Ids.sha256(ORIGIN)));
        }
        String header = """
                {"format":"assay-corpus","version":1,"corpus":"sha256:%s","name":"%s","blocks":121,"items":120,\
                "manifest":%s,"manifestHash":"%s"}""".formatted(
                        Ids.sha256("custom\n" + String.join("\n", items) + "\n"), name, MANIFEST, Ids.sha256(MANIFEST));
        return Stream.of(
                        Stream.of(header),
                        blocks.stream()
                                .sorted(Comparator.comparing(Ids::sha256))
                                .map(CorpusFilesTest::block),
                        items.stream().map(item -> "{\"item\":" + item + "}"))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String block(String content) {
        return "{\"block\":{\"hash\":\"%s\",\"content\":%s}}".formatted(Ids.sha256(content), content);
    }

    private HttpResponse<String> upload(String text) {
        return api.upload("corpora", Map.of("mine.jsonl", text));
    }

    @Test
    void anImportedCorpusRunsAndIsExportedAsItCame() throws SQLException {
        String file = file("carried", 1000);
        Stack.Model model = stack.newModel();

        assertThat(upload(file).statusCode()).isEqualTo(201);

        long stored = stack.count(STORED);
        assertThat(upload("\uFEFF" + file.replace("\n", "\r\n\r\n")).statusCode())
                .isEqualTo(200);
        assertThat(stack.count(STORED)).isEqualTo(stored);
        assertThat(Api.body(api.get("corpora/carried/export"))).endsWith(file.substring(file.indexOf('\n')));
        RunResult run = api.run("{suite: custom, corpus: carried, subjects: [%s]}".formatted(model.name()));
        assertThat(file).contains(run.corpus());
        assertThat(run.synthetic()).isTrue();
        assertThat(Api.metric(run, model.name(), "default", "accuracy").value()).isEqualTo(0.75);
        assertThat(Api.body(api.get("corpora/carried/audit?item=q1001"))).contains("净现值");
    }

    static Stream<Arguments> damaged() {
        String file = file("damaged", 2000);
        String last = file.substring(file.lastIndexOf("{\"item\""));
        return Stream.of(
                arguments("the file is empty", ""),
                arguments("line 1: not valid JSON", "id,input\n1,a\n"),
                arguments("line 1: this is not a corpus's file", "{\"input\": \"a\"}"),
                arguments("has version '2'", file.replace("\"version\":1", "\"version\":2")),
                arguments("the manifest does not match", file.replace("\"synthetic\":true", "\"synthetic\":false")),
                arguments("holds 119 items, and its first line promises 120", file.replace(last, "")),
                arguments("line 242: not valid JSON", file.substring(0, file.length() - 20)),
                arguments("the block does not match", file.replace("question 2005", "question 5")),
                arguments("its items do not match", file.replace("\"gold\":\"2005\"", "\"gold\":\"5\"")),
                arguments("two items have the id 'q2119'", file + last),
                arguments("line 243: expected a block or an item", file + file),
                arguments("unknown scorer 'exactly'", file.replace("\"exact\"", "\"exactly\"")),
                arguments("lacks block " + Ids.sha256(ORIGIN), file.replace(block(ORIGIN), block("0"))),
                arguments("no item refers to", file.replace("\"blocks\":121", "\"blocks\":122") + block("0")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("damaged")
    void aDamagedOrForeignFileIsRefusedAndNothingIsStored(String cause, String file) throws SQLException {
        long stored = stack.count(STORED);

        HttpResponse<String> response = upload(file);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(Json.read(response.body(), Problem.class).detail())
                .startsWith("mine.jsonl")
                .contains(cause)
                .hasLineCount(1);
        assertThat(stack.count(STORED)).isEqualTo(stored);
    }

    @Test
    void theCommandsCarryACorpusThroughAFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), "{name: typed, suite: custom, generate: {dataset: forty}}");

        JsonNode built = Json.read(corpus(folder, "build", "spec.yaml", "--json"), JsonNode.class);

        String hash = built.get("corpus").asText();
        assertThat(built.get("items").asInt()).isEqualTo(40);
        assertThat(corpus(folder, "export", "typed", "--output", "typed.jsonl")).contains(hash, "40 items");
        assertThat(corpus(folder, "export", "typed")).isEqualTo(Files.readString(folder.resolve("typed.jsonl")));
        Files.writeString(folder.resolve("typed.json"), corpus(folder, "export", "typed", "--json"));
        assertThat(corpus(folder, "import", "typed.json", "--name", "retyped")).contains("Already here", hash);
        assertThat(corpus(folder, "list")).contains("retyped, typed");
        assertThat(corpus(folder, "audit", "retyped")).endsWith("./assay corpus audit retyped --item q000020\n");
    }

    private String corpus(Path folder, String... arguments) throws IOException {
        Shell.Result result = stack.assay(folder)
                .run(Stream.concat(Stream.of("corpus"), Stream.of(arguments)).toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }
}
