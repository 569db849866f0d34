package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.suites.Yaml;
import dev.assay.suites.stage.Scorer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactScorerTest {
    private final Scorer scorer = new ExactScorer();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  Bond\t' | {}                 | true  | 1
            bond       | {}                 | true  | 0
            bond       | {ignoreCase: true} | true  | 1
            Bond.      | {ignoreCase: true} | true  | 0
            '  '       | {}                 | false | 0
            """)
    void comparesTheStrippedText(String reply, String options, boolean valid, double accuracy) {
        Scorer.Score score = scorer.score(reply, TextNode.valueOf("Bond "), Yaml.mapping(options));
        assertThat(score.valid()).isEqualTo(valid);
        assertThat(score.values()).isEqualTo(Map.of("accuracy", accuracy));
    }

    @Test
    void refusesAnUnknownOption() {
        assertThatThrownBy(() -> scorer.check(Yaml.mapping("{ignorecase: true}")))
                .hasMessage("scoring: unknown key 'ignorecase'; did you mean 'ignoreCase'?");
    }
}
