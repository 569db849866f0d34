package dev.assay.scoring.comparisons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Side;
import dev.assay.contracts.run.RunDesign;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchupTest {
    private static final List<String> PLAIN = List.of("default");
    private static final Map<String, RunDesign> RUNS = Stream.of(
                    Scores.design("custom", "one", PLAIN, "gpt", "baseline/rule"),
                    Scores.design("custom", "next", PLAIN, "gpt2"),
                    Scores.design("custom", "two", PLAIN, "gpt", "claude"),
                    Scores.design("custom", "again", PLAIN, "claude", "gpt"),
                    Scores.design("custom", "styles", List.of("default", "cot"), "gpt"),
                    Scores.design("mila", "other", PLAIN, "gpt"))
            .collect(Collectors.toMap(RunDesign::run, run -> run));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            next           | one               | next:gpt2>one:gpt
            two            | again             | two:gpt>again:gpt two:claude>again:claude
            two            | one               | two:gpt>one:gpt two:claude>one:gpt
            two:claude     | again             | two:claude>again:claude
            two            | two:gpt           | two:claude>two:gpt
            two:gpt        | two               | two:gpt>two:claude
            one            | one:baseline/rule | one:gpt>one:baseline/rule
            styles:gpt:cot | styles            | styles:gpt:cot>styles:gpt
            styles         | one               | styles:gpt>one:gpt styles:gpt:cot>one:gpt
            one            | styles            | one:gpt>styles:gpt
            one            | one               | one:gpt>one:gpt
            """)
    void eachSideMeetsItsNamesakeOrTheOnlyOther(String run, String against, String pairs) {
        assertThat(matchup(run, against).pairs())
                .map(pair -> (reference(pair.run()) + ">" + reference(pair.against())).replace(":default", ""))
                .containsExactly(pairs.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            next        | two    | several others (gpt, claude)
            one:gtp     | two    | did you mean 'gpt'
            one:gpt:cot | two    | unknown variant 'cot'
            one:        | two    | must be RUN
            one         | other  | of the suite custom
            """)
    void whatIsUnclearIsRefused(String run, String against, String cause) {
        assertThatThrownBy(() -> matchup(run, against))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    private static Matchup matchup(String run, String against) {
        return Matchup.of(Reference.parse(run, RUNS::get), Reference.parse(against, RUNS::get), false);
    }

    private static String reference(Side side) {
        return side.run() + ":" + side.subject() + ":" + side.variant();
    }
}
