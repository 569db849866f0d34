package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Synthetic replies, in which ¶ is a line break. */
class MarkedChoiceTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        【答案】A¶【解析】B项不对，不少同学错选D。               | A
        【答案】B【点睛】注意不要选C。                           | B
        【答案】A¶等等，不对，应选D。                            | D
        Answer: B¶A says prices fall; that is wrong. If they did, I would choose C. | B
        Answer: B¶Wait, that is wrong. I would choose C.         | C
        【答案】A 12                                             | A
        【答案】 ... D <eoa>                                     | D
        【答案】D¶解得 $x=\\boxed{7}$                            | D
        解得 $x=\\boxed{7}$，故選B。                             | B
        【答案】B. 股票¶D. 债券                                  | BD
        """)
    void theMarkedLetterStandsUntilTheReplyTakesItBack(String reply, String gold) {
        assertThat(new ChoiceScorer()
                        .score(reply.replace('¶', '\n'), Json.tree(gold), Json.object())
                        .extracted())
                .isEqualTo(gold);
    }
}
