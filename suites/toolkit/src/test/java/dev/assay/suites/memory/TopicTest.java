package dev.assay.suites.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** None of these sentences is a template's, since the cues must hold for any narrator. */
class TopicTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FACT     | ""                       | We have two kids and I was born in 1984.
            FACT     | And your profession?     | Vet, mostly horses.
            FACT     | ""                       | I mainly hold miners and utilities.
            FACT     | 您哪年出生的？             | 八四年的。
            FACT     | ""                       | 我在一家物流公司上班。
            HOLDINGS | ""                       | Roughly $40k sits in equities and $12,500 in bonds.
            HOLDINGS | Any trades this month?   | Still 70% stocks, 30% cash.
            HOLDINGS | ""                       | 目前基金八万，现金两万。
            DECISION | ""                       | Yesterday we dumped half of the bank stocks.
            DECISION | ""                       | I transferred €3,000 from cash into bonds, so 40% is in bonds.
            DECISION | I see. So did you sell?  | Nope, stayed put.
            DECISION | ""                       | 昨天补仓了三万。
            DECISION | 那您卖了吗？               | 没有，原样放着。
            OTHER    | ""                       | The central bank cut rates by 0.5%. I was surprised.
            OTHER    | ""                       | Household income rose, and job openings too.
            OTHER    | ""                       | I nearly sold ¥20,000 of it.
            OTHER    | ""                       | Maybe I'll go 90% stocks and 10% cash.
            OTHER    | That's good work.        | Thanks, see you.
            OTHER    | ""                       | How long do I have to work for a pension?
            OTHER    | ""                       | 国家队买了3000亿元的股票。
            OTHER    | ""                       | 我差点卖了五万。
            """)
    void aRemarkIsFiledByItsOwnWordsAndByTheQuestionThatItAnswers(Topic topic, String prompt, String remark) {
        assertThat(Topic.of(prompt, remark)).isEqualTo(topic);
    }
}
