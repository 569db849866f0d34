package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.corpus.ItemRow;
import dev.assay.contracts.corpus.ItemView;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.run.TrialRow;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.provider.Fault;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A search gives what filtering the export would, in pages. */
class TrialSearchTest {
    private static final String ODD = "He said \"100%_sure\"\\\nÉTÉ 市盈率 😀\t.";
    private static final String DESK = "r\"a%t\\es: 利率";

    private static Api api;
    private static RunResult run;
    private static List<TrialExport> all;

    @BeforeAll
    static void runMoreTrialsThanOneStride() {
        api = Stack.shared().api;
        Stack.Model model = Stack.shared().newModel();
        model.fake()
                .replies(request -> Stack.number(request) % 50 == 49 ? ODD : "" + Stack.number(request) / 2 * 2)
                .failsWhen(request -> Stack.number(request) == 140, Fault.OVERFLOW);
        String rows = IntStream.range(0, 150)
                .mapToObj(i -> Json.write(Map.of(
                        "id",
                        "q/%03d".formatted(i),
                        "input",
                        "question " + i,
                        "target",
                        "" + i,
                        "desk",
                        i % 3 == 0 ? DESK : "fx")))
                .collect(Collectors.joining("\n"));
        api.importTexts("datasets", "searched", Map.of("rows.jsonl", rows));
        run = api.run(
                "{suite: custom, generate: {dataset: searched, fields: {tags: [desk]}}, subjects: [%s, baseline/oracle]}"
                        .formatted(model.name()));
        all = api.export(run.run());
    }

    @Test
    void eachFilterAndAllTogetherAgreeWithTheExport() {
        assertFinds("", trial -> true);
        assertFinds("outcome=error", trial -> trial.outcome() == Outcome.ERROR);
        assertFinds("subject=baseline/oracle", trial -> trial.subject().equals("baseline/oracle"));
        assertFinds("item=q/149&variant=default", trial -> trial.item().equals("q/149"));
        assertFinds("score=accuracy&below=1", trial -> trial.scores().getOrDefault("accuracy", 1.0) < 1);
        assertFinds(
                "score=accuracy&atLeast=1&text=question+1&tag=" + encoded("desk:" + DESK),
                trial -> trial.scores().getOrDefault("accuracy", 0.0) >= 1
                        && trial.messages().get(0).content().contains("question 1")
                        && trial.tags().get("desk").equals(DESK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"100%_SURE\"\\\n", "été", "盈率", "😀\t", "%", "_s"})
    void textIsFoundHoweverJsonSpellsIt(String text) {
        assertFinds("text=" + encoded(text), trial -> ODD.equals(trial.reply()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text=inputTokens", "item=q/999", "tag=desk:f", "score=none"})
    void whatIsNotThereIsNotFound(String query) {
        assertThat(search(query)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search?outcome=wrong          | 400 | scored, invalid or error
            search?item=%00               | 400 | NUL
            search?text=%00               | 400 | NUL
            search?variant=%00            | 400 | NUL
            search?tag=desk               | 400 | NAME:VALUE
            search?below=1                | 400 | the name of a score
            search?score=a&atLeast=high   | 400 | atLeast must be a number
            trials/first                  | 400 | position must be a whole number
            trials/99999                  | 404 | no ended trial
            """)
    void badInputIsNamed(String route, int status, String cause) {
        assertThat(Api.refusal(api.get("runs/" + run.run() + "/" + route), status))
                .contains(cause);
    }

    @Test
    void aPositionLeadsToTheWholeTrialAndAnIdToItsItem() {
        TrialRow row = search("text=said").get(0);
        assertThat(Json.read(Api.body(api.get("runs/" + run.run() + "/trials/" + row.position())), TrialExport.class))
                .isIn(all)
                .returns(ODD, TrialExport::reply)
                .returns("q/049", TrialExport::item);

        String corpus = "corpora/" + run.corpus();
        Page<ItemRow> items =
                Json.read(Api.body(api.get(corpus + "/items?limit=2&after=q/048")), new TypeReference<>() {});
        assertThat(items.items()).extracting(ItemRow::id).containsExactly("q/049", "q/050");
        assertThat(items.next()).isEqualTo("q/050");
        ItemView item = Json.read(Api.body(api.get(corpus + "/item?id=q/049")), ItemView.class);
        assertThat(item.context().toString()).contains("question 49");
    }

    private static void assertFinds(String query, Predicate<TrialExport> wanted) {
        assertThat(search(query).stream().map(row -> row.item() + row.subject()))
                .isNotEmpty()
                .containsExactlyElementsOf(all.stream()
                        .filter(wanted)
                        .map(trial -> trial.item() + trial.subject())
                        .toList());
    }

    private static List<TrialRow> search(String query) {
        List<TrialRow> rows = new ArrayList<>();
        String after = "-1";
        while (after != null) {
            Page<TrialRow> page = Json.read(
                    Api.body(api.get("runs/" + run.run() + "/search?limit=37&after=" + after + "&" + query)),
                    new TypeReference<>() {});
            assertThat(page.items()).hasSizeLessThanOrEqualTo(37);
            rows.addAll(page.items());
            after = page.next();
        }
        return rows;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
