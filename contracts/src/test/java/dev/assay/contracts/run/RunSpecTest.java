package dev.assay.contracts.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunSpecTest {
    @Test
    void readsSubjectsAsNamesOrMappingsAndSurvivesStorage() {
        RunSpec spec = RunSpec.parse("""
                name: nightly
                suite: convfinre
                generate: {universe: [ON, 000001], from: 2025-01-02}
                subjects: [gpt, {name: claude, parameters: &long {maxTokens: 16000}}, baseline/momentum]
                variants: [{name: default}, {name: blind, history: false}]
                parameters: {<<: *long, temperature: 0}
                labels: {team: advice, tier: 1}
                """);

        assertThat(spec.subjects()).extracting(Subject::name).containsExactly("gpt", "claude", "baseline/momentum");
        assertThat(spec.parameters().maxTokens()).isEqualTo(16000);
        assertThat(spec.generate().toString()).isEqualTo("{\"universe\":[\"ON\",\"000001\"],\"from\":\"2025-01-02\"}");
        assertThat(spec.variants().get(1).options().toString()).isEqualTo("{\"history\":false}");
        assertThat(spec.labels()).containsEntry("tier", "1");
        assertThat(Json.read(Json.write(spec), RunSpec.class)).isEqualTo(spec);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {suite: a, subjects: [b], repeets: 2}                      | spec: unknown key 'repeets'; did you mean 'repeats'?
            {suite: a, subjcts: [b]}                                   | spec: unknown key 'subjcts'; did you mean 'subjects'?
            {suite: a, subjects: [{name: b, parameters: {maxToken: 1}}]} | spec.subjects[0].parameters: unknown key 'maxToken'; did you mean 'maxTokens'?
            {subjects: [b]}                                            | spec.suite is missing
            {suite: a, subjects: [null]}                               | spec.subjects[0] is missing
            {suite: a, subjects: []}                                   | spec: subjects must name at least one
            {suite: a, subjects: b}                                    | spec.subjects must be a list
            {suite: a, subjects: [b, b]}                               | spec: subjects names 'b' twice
            {suite: a, subjects: [b], repeats: 1.5}                    | spec.repeats must be a whole number
            {suite: a, subjects: [b], limit: 0}                        | spec: limit must be at least 1, not 0
            {suite: a, subjects: [b], generate: x}                     | spec.generate must be a mapping of keys to values
            {suite: a, subjects: [b], generate: {}, corpus: c}         | spec: give generate or corpus, not both
            {suite: a, subjects: [b], variants: [{history: false}]}    | spec.variants[0]: a variant is a mapping with a name, such as {name: default}
            {suite: a, suite: b, subjects: [b]}                        | spec, line 1: found duplicate key suite
            just words                                                 | spec must be a mapping of keys to values
            """)
    void refusesMistakesWithTheirPlace(String yaml, String message) {
        assertThatThrownBy(() -> RunSpec.parse(yaml))
                .isInstanceOf(BadInput.class)
                .hasMessage(message);
    }
}
