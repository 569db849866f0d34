package dev.assay.contracts.provenance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.ResolvedModel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradingTest {
    private static final String JUDGE = "judge openai gpt gpt-0501 east {} -";

    /** A judge is its name, provider, id, reported version, address, parameters and body. A plus joins two in one run. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            judge openai gpt gpt-0501 east {} -                                       | true
            grader openai gpt gpt-0501 east {} -                                      | true
            judge openai gpt gpt-0501 west {} -                                       | true
            judge openai gpt gpt-0501 east {"maxTokens":4096} -                       | true
            judge openai gpt gpt-0501 east {} - + judge openai gpt gpt-0501 west {} - | true
            judge openai mini gpt-0501 east {} -                                      | false
            judge azure gpt gpt-0501 east {} -                                        | false
            judge openai gpt gpt-0901 east {} -                                       | false
            judge openai gpt gpt-0501 east {"reasoningEffort":"low"} -                | false
            judge openai gpt gpt-0501 east {} 3fa2c1d0                                | false
            judge openai gpt gpt-0501 east {} - + judge openai gpt gpt-0901 east {} - | false
            """)
    void aJudgeIsWhatCanChangeItsVerdicts(String other, boolean same) {
        assertThat(judgedBy(JUDGE).mismatches(judgedBy(other)).isEmpty()).isEqualTo(same);
        assertThat(judgedBy(other).mismatches(judgedBy(JUDGE)).isEmpty()).isEqualTo(same);
    }

    @Test
    void serversThatOnlyEchoAnIdAreToldApartByAddress() {
        Grading here = judgedBy("judge openai local local east {} -");

        assertThat(here.mismatches(here)).isEmpty();
        assertThat(here.mismatches(judgedBy("judge openai local local west {} -")))
                .hasSize(1);
    }

    @Test
    void aJudgeThatWasRepointedWithinARunMatchesNoneButAProviderMayServeTwoVersions() {
        Grading repointed = judgedBy(JUDGE + " + judge openai mini mini-1 east {} -");
        Grading balanced = judgedBy(JUDGE + " + judge openai gpt gpt-0901 east {} -");

        assertThat(repointed.mismatches(repointed)).hasSize(1);
        assertThat(balanced.mismatches(balanced)).isEmpty();
    }

    @Test
    void onlyAScorerThatBothUsedCanDiffer() {
        Grading both = scoredBy(new ScorerVersion("choice", 2), new ScorerVersion("number", 2));

        assertThat(both.mismatches(scoredBy(new ScorerVersion("choice", 2)))).isEmpty();
        assertThat(both.mismatches(scoredBy())).isEmpty();
        assertThat(both.mismatches(scoredBy(new ScorerVersion("choice", 2), new ScorerVersion("number", 3))))
                .map(mismatch -> mismatch.describe("A", "B"))
                .containsExactly("the scorer is number version 2 in A, and number version 3 in B");
    }

    @Test
    void unrecordedScoresMatchEachOtherAlone() {
        Grading today = scoredBy(new ScorerVersion("number", 2));
        Grading upgradedMidway = scoredBy(ScorerVersion.UNRECORDED, new ScorerVersion("number", 2));

        assertThat(Grading.UNRECORDED.mismatches(Grading.UNRECORDED)).isEmpty();
        assertThat(Grading.UNRECORDED.mismatches(today)).hasSize(1);
        assertThat(List.of(today, Grading.UNRECORDED, upgradedMidway))
                .allSatisfy(
                        other -> assertThat(upgradedMidway.mismatches(other)).hasSize(1));
    }

    @Test
    void theJudgesPromptCountsAndNeitherAssayNorTheSubjectDoes() {
        Grading first = made("0.1.0", "gpt", "Be fair.").grading(true);

        assertThat(first.mismatches(made("0.2.0", "mini", "Be fair.").grading(true)))
                .isEmpty();
        assertThat(first.mismatches(made("0.1.0", "gpt", "Be stern.").grading(true)))
                .map(Grading.Mismatch::what)
                .containsExactly("the judge's prompt is");
        assertThat(first.mismatches(made("0.1.0", "gpt", "Be stern.").grading(false)))
                .isEmpty();
    }

    @Test
    void aManifestWithoutAGeneratorIsWrittenAsItWasSoItsFileKeepsItsHash() {
        String stored = """
                {"counts":{},"generate":{},"notes":[],"sources":[],"suite":"custom","synthetic":false}""";

        assertThat(Json.canonical(Json.read(stored, Manifest.class))).isEqualTo(stored);
    }

    private static Provenance made(String assay, String subject, String instructions) {
        return new Provenance(
                assay,
                new Generator(assay, 1, List.of()),
                List.of(new ScorerVersion("judge", 2)),
                List.of(new ModelUse(ModelUse.SUBJECT, "advisor", null, subject)),
                List.of(
                        PromptUse.of(ModelUse.JUDGE, "judge", List.of(Message.system(instructions))),
                        PromptUse.of(ModelUse.SUBJECT, "default", List.of(Message.user(subject)))));
    }

    private static Grading scoredBy(ScorerVersion... scorers) {
        return new Grading(List.of(scorers), List.of(), List.of());
    }

    private static Grading judgedBy(String judges) {
        return new Grading(
                List.of(),
                Stream.of(judges.split(" \\+ "))
                        .map(judge -> judge.split(" "))
                        .map(part -> new ModelUse(
                                ModelUse.JUDGE,
                                part[0],
                                new ResolvedModel(
                                        part[1], part[2], part[4], Json.read(part[5], Parameters.class), part[6]),
                                part[3]))
                        .toList(),
                List.of());
    }
}
