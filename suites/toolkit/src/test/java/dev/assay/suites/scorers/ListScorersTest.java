package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.suites.Yaml;
import dev.assay.suites.stage.Scorer;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables ¶ is a line break. */
class ListScorersTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        2, 5, 8    | {"answer": [8, 2, 5, 5]}                      | 1 | [8, 2, 5]
        [2, 5, 8]  | They are 2, 5 and 8.                          | 1 | [2, 5, 8]
        2, 5, 8    | Answer:¶- 2¶- 5¶- 8                           | 1 | [2, 5, 8]
        2, 5, 8    | The false ones:¶¶* Claim 2¶* Claim 5¶* Claim 8 | 1 | [2, 5, 8]
        2, 5, 8    | {"answer": [2, 5]}                            | 0 | [2, 5]
        2, 5, 8    | {"answer": []}                                | 0 | []
        2, 5, 8    | 2, 5, 8 or 2, 5                               | 0 |
        []         | {"answer": []}                                | 1 | []
        []         | {"answer": [3]}                               | 0 | [?]
        []         | §§                                            | 0 |
        A, C       | 答案：C、A                                      | 1 | [C, A]
        A, C       | Answer: AC                                    | 1 | [A, C]
        A, C       | I would pick options A and C.                 | 1 | [A, C]
        A, C       | It is not A and C.                            | 0 |
        A, C       | {"answer": []}                                | 0 | []
        Q1, Q3     | Answer: H1, H3                                | 0 | [?]
        AAPL, MSFT | The technology stocks are msft and AAPL.      | 1 | [MSFT, AAPL]
        AAPL, MSFT | Answer: AAPL, MSFT, my secret                 | 0 | [AAPL, MSFT, ?]
        华为, 比亚迪  | 华为和比亚迪                                    | 1 | [华为, 比亚迪]
        华为, 比亚迪  | 这两家是比亚迪、华为。                             | 1 | [比亚迪, 华为]
        Profit and loss, Cash | Answer: cash, and profit and loss  | 1 | [Cash, Profit and loss]
        ["Acme, Inc.", "Bolt"] | {"answer": ["bolt", "Acme, Inc."]} | 1 | [Bolt, Acme, Inc.]
        """)
    void aSetIgnoresOrderAndRepeats(String gold, String reply, double accuracy, String extracted) {
        check(new SetScorer(), gold, reply, accuracy, extracted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        3,1,2 | 3 -> 1 -> 2                                  | 1 | [3, 1, 2]
        3,1,2 | The order:¶1. Event 3¶2. Event 1¶3. Event 2  | 1 | [3, 1, 2]
        3,1,2 | {"answer": "1,3,2"}                          | 0 | [1, 3, 2]
        3,1,2 | {"answer": "3,1,2,2"}                        | 0 | [3, 1, 2, 2]
        buy, hold, buy | Answer: Buy → Hold → Buy            | 1 | [buy, hold, buy]
        """)
    void aSequenceKeepsBoth(String gold, String reply, double accuracy, String extracted) {
        check(new SequenceScorer(), gold, reply, accuracy, extracted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        C,A,B | \\boxed{Company C > Company A > Company B}      | 1 | [C, A, B]
        C,A,B | $\\boxed{\\text{C} \\succ \\text{A} \\succ B}$  | 1 | [C, A, B]
        C,A,B | \\boxed{{C公司、A公司、B公司}}                      | 1 | [C, A, B]
        C,A,B | {"answer": "A,B,C"} No: \\boxed{cab}            | 1 | [C, A, B]
        C,A,B | \\boxed{C,A,B}¶Result: C is by far the best     | 1 | [C, A, B]
        C,A,B | {"answer": ["C", "A", "B"]}                     | 1 | [C, A, B]
        C,A,B | 从好到差依次是公司C、公司A、公司B。                    | 1 | [C, A, B]
        C,A,B | Ranking:¶1. Company C¶2. Company A¶3. Company B | 1 | [C, A, B]
        C,A,B | \\boxed{C < A < B}                              | 0 |
        C,A,B | \\boxed{C > A = B}                              | 0 |
        C,A,B | Either C,A,B or A,C,B                           | 0 |
        C,A,B | \\boxed{none}                                   | 0 |
        Gold > Oil | Answer: oil > gold                         | 0 | [Oil, Gold]
        """)
    void aRankingIsReadFromItsBoxFirst(String gold, String reply, double accuracy, String extracted) {
        check(new RankingScorer(), gold, reply, accuracy, extracted);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"A,B,C,D|6", "B,A,C,D|5", "D,C,B,A|0", "A,B,C|3", "No idea|0"})
    void concordanceCountsThePairsInOrder(String reply, int pairs) {
        assertThat(new RankingScorer()
                        .score(reply, Json.tree("A,B,C,D"), Json.object())
                        .values())
                .containsEntry(RankingScorer.CONCORDANCE, pairs / 6.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[1, 2]|0.67", "[1, 1, 1]|0.33", "[1, 2, 3, 4]|0", "[]|0"})
    void partialCreditNeedsEveryElementRight(String reply, double credit) {
        assertThat(new SetScorer()
                        .score(reply, Json.tree(List.of(1, 2, 3)), Yaml.mapping("partial: true"))
                        .values())
                .containsEntry(Scorer.ACCURACY, credit);
    }

    private static void check(Scorer scorer, String gold, String reply, double accuracy, String extracted) {
        Scorer.Score score = scorer.score(reply.replace('¶', '\n'), Json.tree(gold), Json.object());

        assertThat(score.extracted()).isEqualTo(extracted);
        assertThat(score.values()).containsEntry(Scorer.ACCURACY, accuracy);
        assertThat(score.valid()).isEqualTo(extracted != null);
        assertThat(score.explanation()).isNotBlank();
    }
}
