package dev.assay.contracts.inference;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThinkingTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>12</think>15",
                "15<THINK>12</THINK>",
                "<reasoning>12</reasoning>\n15",
                "<seed:think>12</seed:think>15",
                "[THINK]12[/THINK]15",
                "12[/THINK]15",
                "◁think▷12◁/think▷15",
                "<|begin_of_thought|>12<|end_of_thought|><|begin_of_solution|>15<|end_of_solution|>",
                "<|channel|>analysis<|message|>12<|end|><|start|>assistant<|channel|>final<|message|>15<|return|>",
                "<|start|>assistant<|channel|>analysis<|message|>12<|end|>15",
                "12<|end|><|start|>assistant<|channel|>final<|message|>15<|end|>",
                "analysisSo 12.assistantfinal15"
            })
    void eachFamilysThinkingIsKeptApart(String content) {
        Thinking split = Thinking.split(content);

        assertThat(split.answer()).isEqualTo("15");
        assertThat(split.reasoning()).contains("12").doesNotContain("15", "<");
        assertThat(split.unfinished()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[THINK]It is 12",
                "<think>a</think> <think>It is 12",
                "<|channel|>analysis<|message|>It is 12",
                "<|channel|>analysis<|message|>It is 12<|end|>",
                "analysisIt is 12"
            })
    void thinkingThatNeverEndsLeavesNoAnswer(String content) {
        assertThat(Thinking.split(content))
                .extracting(Thinking::answer, Thinking::unfinished)
                .containsExactly("", true);
    }

    @Test
    void anUnclosedTagInAnAnswerIsKeptButEarnsNothing() {
        assertThat(Thinking.split("15 <think> or 12").answer()).isEqualTo("15 <think> or 12");
        assertThat(Thinking.removedFrom("15 <think> or 12")).isEqualTo("15");
        assertThat(Thinking.removedFrom("analysis shows 15")).isEqualTo("analysis shows 15");
    }

    @Test
    @Timeout(20)
    void aLoopOfTagsTakesNoLongerThanItsLength() {
        assertThat(Thinking.removedFrom("15" + "<think>".repeat(200_000))).isEqualTo("15");
    }
}
