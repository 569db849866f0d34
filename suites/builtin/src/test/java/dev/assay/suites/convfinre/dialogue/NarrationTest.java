package dev.assay.suites.convfinre.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.convfinre.Advising;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.convfinre.wording.Phrases;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.wording.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NarrationTest {
    private static final String GENERATE = "{prices: p, personas: 1, steps: 4, narrator: %s, language: %s}";

    private final MemorySources sources = Markets.walks(4, 20, 1);

    @Test
    void retriesWithTheViolationsThenFallsBackAndCountsEachWay() {
        assertThat(Advising.plan(GENERATE.formatted("writer", "en"), sources).models())
                .containsExactly("writer");
        Step<DialogueStage.Part> step = begin("en");
        List<Call> calls = calls(step);
        assertThat(calls).hasSize(4).extracting(Call::model).containsOnly("writer");

        step = advance(
                step,
                rewrite(calls.get(0), " Hm."),
                rewrite(calls.get(1), " Try NVDA."),
                reply("Sorry.", Reply.Finish.COMPLETE),
                reply(draft(calls.get(3)), Reply.Finish.CUT_OFF));
        assertThat(calls(step)).hasSize(3);
        assertThat(calls(step).get(0).messages().get(1).content()).contains("rationalist must not name NVDA");

        InferenceResult bad = rewrite(calls.get(2), " It gains 88%.");
        step = advance(step, rewrite(calls.get(1), " Second."), bad, bad);
        step = advance(step, bad, bad);
        step = advance(step, bad, rewrite(calls.get(3), " Fourth."));

        DialogueStage.Part part = ((Step.Done<DialogueStage.Part>) step).outcome();
        assertThat(part.counts())
                .isEqualTo(Map.of("narration_first_try", 1L, "narration_retried", 2L, "narration_fallback", 1L));
        Item last = part.items().get(3);
        assertThat(Advising.text(last)).contains(" Hm.", " Second.", " Fourth.").doesNotContain("NVDA", "88%");
        Item templated =
                Advising.items(GENERATE.formatted("template", "en"), sources).get(3);
        assertThat(last.context().blocks().get(2))
                .isEqualTo(templated.context().blocks().get(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void aNarratorThatRepeatsItsDraftsGivesTheTemplatesItems(String language) {
        Step<DialogueStage.Part> step = begin(language);
        step = advance(step, calls(step).stream().map(call -> rewrite(call, "")).toArray(InferenceResult[]::new));

        DialogueStage.Part part = ((Step.Done<DialogueStage.Part>) step).outcome();
        assertThat(part.counts()).containsEntry("narration_first_try", 4L);
        assertThat(part.items()).isEqualTo(Advising.items(GENERATE.formatted("template", language), sources));
    }

    @Test
    void aFailedCallFailsTheBuild() {
        Step<DialogueStage.Part> step = begin("en");
        InferenceResult fine = rewrite(calls(step).get(0), "");
        InferenceResult failed =
                new InferenceResult("id", "writer", null, new Failure(Failure.Kind.BLOCKED, "the key was refused"));

        assertThatThrownBy(() -> advance(step, fine, failed, fine, fine))
                .isInstanceOf(BadInput.class)
                .hasMessage("narrator writer failed on investor p01: the key was refused");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            EN | OK, I like F: a 3.90% gain, and it only fell 1.2%. |
            EN | I like that one.                 | must name F
            EN | F beats T.                       | must not name T
            EN | F beats AAPL.                    | must not name AAPL
            EN | F is up 4%.                      | invents the figure 4
            EN | F is up four percent.            | spells out a figure: "four percent"
            EN | F is down 3.9%.                  | turns the rise of 3.9% into a fall
            EN | F moved +1.2%.                   | turns the fall of 1.2% into a rise
            EN | Given your lambda, F.            | speaks of formulas or parameters: "lambda"
            EN | F will rally.                    | tells of the future: "will rally"
            EN | 我选 F。                          | is not in the draft's language
            EN | ` `                              | is missing
            ZH | 我看好F，涨幅有3.9%，中间只回调1.2%。 |
            ZH | 我看好F，不看好T。                  | must not name T
            ZH | F跌了3.9%。                        | turns the rise of 3.9% into a fall
            ZH | F的效用最高。                       | speaks of formulas or parameters: "效用"
            ZH | F明天就涨。                         | tells of the future: "明天"
            ZH | I like F.                        | is not in the draft's language
            """)
    void holdsALineToItsDraft(Language language, String text, String fault) {
        Line draft = new Line(
                "safety",
                language == Language.EN
                        ? "F is up 3.9% lately, and its worst dip was 1.2%."
                        : "F 最近涨了 3.9%，期间最多回落 1.2%。",
                "F");
        assertThat(new NarrationCheck(Phrases.in(language), List.of("A", "F", "T"))
                        .violations(List.of(draft), Json.object().put("safety", text)))
                .isEqualTo(fault == null ? List.of() : List.of("safety " + fault));
    }

    @Test
    void theInterviewMustKeepItsFigures() {
        Line draft = new Line("client_2", "I earn $80,000 and have cash for 4 months.", null);
        assertThat(new NarrationCheck(Phrases.in(Language.EN), List.of())
                        .violations(List.of(draft), Json.object().put("client_2", "I make 80000 dollars.")))
                .containsExactly("client_2 drops the figure 4");
    }

    private Step<DialogueStage.Part> begin(String language) {
        return Builds.begin(
                "convfinre",
                Advising.plan(GENERATE.formatted("writer", language), sources)
                        .parts()
                        .get(0),
                sources);
    }

    private static Step<DialogueStage.Part> advance(Step<DialogueStage.Part> step, InferenceResult... results) {
        assertThat(calls(step)).hasSameSizeAs(results);
        return new Dialogues().advance(Builds.sent(((Step.Ask<DialogueStage.Part>) step).state()), List.of(results));
    }

    private static List<Call> calls(Step<DialogueStage.Part> step) {
        return ((Step.Ask<DialogueStage.Part>) step).calls();
    }

    private static String draft(Call first) {
        return first.messages().get(1).content();
    }

    private static InferenceResult rewrite(Call first, String addition) {
        ObjectNode written = Json.object();
        Json.read(draft(first), JsonNode.class).forEachEntry((key, text) -> written.put(key, text.asText() + addition));
        return reply("```json\n" + written + "\n```", Reply.Finish.COMPLETE);
    }

    private static InferenceResult reply(String text, Reply.Finish finish) {
        return new InferenceResult("id", "writer", new Reply(text, null, finish, Usage.NONE, 1, null, false), null);
    }
}
