package dev.assay.suites.custom;

import static dev.assay.contracts.inference.Message.assistant;
import static dev.assay.contracts.inference.Message.system;
import static dev.assay.contracts.inference.Message.user;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Suite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptsTest {
    private final Suite suite = Suites.named("custom");
    private final MemorySources sources = new MemorySources();

    @Test
    void aTemplateTakesColumnsInAnyCaseAndLeavesTheirBracesAlone() {
        row("{Question: 'Is $1 in {{Context}}?', Context: [1, 2], Desk Name: rates, ANSWER: x}");

        Item item = item(
                "fields: {target: answer}, system: 'You serve {{desk_name}}.', prompt: '{{ context }} {{question}} {\"a\": {\"b\": 1}}'");

        assertThat(prompt(item, "{}"))
                .containsExactly(system("You serve rates."), user("[1,2] Is $1 in {{Context}}? {\"a\": {\"b\": 1}}"));
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void messagesComeFromAListOrFromItsJsonInACell(boolean inCell) {
        String list = "[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":\"Hi\"},"
                + "{\"role\":\"assistant\",\"content\":\"Hello\"},{\"role\":\"User\",\"content\":\"Why?\"}]";
        row("{input: " + (inCell ? "'" + list + "'" : list) + ", target: x}");

        Item item = item("scorer: judge, system: Advise., examples: [{input: e, target: f}], prompt: 'Q: {{input}}'");

        assertThat(prompt(item, "{}"))
                .containsExactly(
                        system("Advise.\n\nBe brief."),
                        user("Q: e"),
                        assistant("f"),
                        user("Hi"),
                        assistant("Hello"),
                        user("Q: Why?"));
        assertThat(item.gold().path("question").asText())
                .contains("user: Hi", "assistant: Hello")
                .endsWith("user: Q: Why?");
    }

    @Test
    void aVariantReplacesTheSystemPromptWrapsQuestionsAndShowsFewerExamples() {
        row("{input: q, target: x}");
        Item item = item("system: Old, examples: [{input: a, target: 1}, {input: b, target: 2}]");

        assertThat(prompt(item, "{system: New, prompt: '{{input}} Think.', examples: 1}"))
                .containsExactly(system("New"), user("a Think."), assistant("1"), user("q Think."));
        assertThat(prompt(item, "{system: '', examples: 0}")).containsExactly(user("q"));
        assertThatThrownBy(() -> prompt(item, "{examples: 3}")).hasMessageContaining("has 2");
        assertThatThrownBy(() -> prompt(item, "{prompt: '{{target}}'}")).hasMessageContaining("{{input}}");
    }

    @Test
    void aQuestionThatIsShownAsAnExampleIsNotAsked() {
        row("{input: a, target: 1}");
        row("{input: b, target: 2}");
        row("{input: a, target: 1}");

        assertThat(prompt(item("examples: {dataset: d, count: 1}"), "{}"))
                .containsExactly(user("a"), assistant("1"), user("b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            o: [Bonds, Cash], target: b                 | fields: {options: o}
            o: '["Bonds", "Cash"]', target: cash        | fields: {options: o}
            o: {a: Bonds, b: Cash}, target: (B)         | fields: {options: o}
            x: Bonds, y: Cash, z: '', target: B         | fields: {options: [x, y, z]}
            o: [Bonds, Cash], target: 1                 | fields: {options: o}, firstIndex: 0
            o: [Bonds, Cash], target: 2                 | fields: {options: o}, firstIndex: 1
            """)
    void optionsAreLetteredAndAReplyMayGiveOnesText(String columns, String generate) {
        row("{input: Safest, " + columns + "}");

        Item item = item(generate);

        assertThat(prompt(item, "{}")).containsExactly(user("Safest\n\nA. Bonds\nB. Cash"));
        assertThat(List.of("Cash.", "答案是B", RowScoring.target(item), "Bonds", "C").stream()
                        .map(reply -> suite.scoring()
                                .scorer(item.scorer())
                                .score(reply, item.gold(), Json.object())
                                .values()
                                .get("accuracy")))
                .containsExactly(1.0, 1.0, 1.0, 0.0, 0.0);
    }

    @Test
    void tagsAndTheClusterComeFromColumns() {
        row("{input: q, target: x, client: ' c7 ', level: 2, desk: ''}");

        Item item = item("fields: {cluster: client, tags: [level, desk]}");

        assertThat(item.cluster()).isEqualTo("c7");
        assertThat(item.tags()).isEqualTo(Map.of("level", "2"));
        assertThat(suite.scoring().slicesAmong(item.tags())).containsExactly("level");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            prompt: '{{inptu}}'                 | generate.prompt: unknown column 'inptu'; did you mean 'input'?
            prompt: '{input}'                   | would be the same for every row
            prompt: '{{input}} {{Target}}'      | would show the subject its target
            system: '{{target}}'                | would show the subject its target
            fields: {input: target}             | would show the subject its target
            fields: {cluster: empty}            | line 1: 'empty' is missing or empty
            fields: {input: chat}               | line 1: the messages in 'chat' must end with the user's
            fields: {input: ratings}            | line 1: message 1 of 'ratings' must be a mapping
            fields: {options: ratings}          | line 1: the target could mean option A or B
            fields: {options: input}            | line 1: 'input' must be a list of options
            fields: {options: ratings}, firstIndex: 0 | line 1: the target is not the index of an option
            examples: [{input: e}]              | generate.examples[0]: 'target' is missing or empty
            examples: {dataset: d, count: 2}    | has only 1 rows
            """)
    void mistakesAreRefusedWithTheirCause(String generate, String cause) {
        row("{input: q, target: A, empty: '', ratings: [AA, A], chat: [{role: assistant, content: x}]}");

        assertThatThrownBy(() -> item(generate)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    private void row(String yaml) {
        sources.row(Json.write(Builds.yaml(yaml)));
    }

    private Item item(String generate) {
        List<Item> items = Builds.items("custom", "{dataset: d, " + generate + "}", sources);
        assertThat(items).hasSize(1);
        return items.get(0);
    }

    private List<Message> prompt(Item item, String options) {
        return suite.trials().prompt(item.context(), new Variant("v", Builds.yaml(options)));
    }
}
