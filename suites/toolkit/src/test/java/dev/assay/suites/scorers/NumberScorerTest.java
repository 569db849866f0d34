package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.Yaml;
import dev.assay.suites.stage.Scorer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Synthetic questions and replies. In the tables ¶ is a line break, and an empty result is no answer. */
class NumberScorerTest {
    private static final NumberScorer SCORER = new NumberScorer();
    private static final String CAPEX = "What is the FY2021 capital expenditure amount (in USD millions) for 3M?";
    private static final String RATIO = "What is Acme's FY2021 quick ratio? Round your answer to two decimal places.";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        What is capex (in USD millions)?                   | 1577     | $1,577 million           | 1
        What is capex (in USD millions)?                   | $1577.00 | $1.577 billion           | 1
        What is capex (in USD millions)?                   | 1577     | 1577                     | 1
        What is capex (in USD millions)?                   | 1577     | $1,577,000,000           | 1
        What is capex (in USD millions)?                   | 1577     | It was $(1,577) million. | 1
        What is capex (in USD millions)?                   | 1577     | $1,577 billion           | 0
        What is capex (in USD millions)?                   | 1577     | $1.577 thousand          | 0
        What is capex (in USD millions)?                   | $2 billion | 2,000                  | 1
        What is net income (in USD millions)?              | 546      | It was $(546) million.   | 0
        What is capex?                                     | 1577     | $1,577 million           | 0
        Sales are $5 million. What is half of that?        | 2500000  | $2.5 million             | 1
        What is capex, in $m?                              | 12       | $12 million              | 1
        What is capex ($000)?                              | 12       | $12,000                  | 1
        (In millions)¶Debt 8700¶What is debt? Answer in USD billions. | 8.7 | $8,700 million     | 1
        (In millions)¶Debt 8700¶What is debt?              | 8700     | $8.7 billion             | 1
        (In millions)¶Debt 8700¶What is debt?              | 8700000000 | $8.7 billion           | 1
        净利润是多少亿元？                                 | 3.5      | 35000万元                | 1
        净利润是多少？（单位：万元）                       | 350      | 净利润为350万元          | 1
        求净利润，以万元为单位。                           | 350      | 净利润为350亿元          | 0
        What is the margin, in percent?                    | 1.9      | 1.9%                     | 1
        What is the margin, in percent?                    | 0.019    | 1.9%                     | 1
        What is the margin as a percentage?                | 0.37     | 0.37%                    | 1
        What is the margin, in percent?                    | 19       | 1.9%                     | 0
        毛利率是百分之几？                                 | 0.37     | 0.37%                    | 1
        What is the ratio?                                 | 0.37     | 0.37%                    | 0
        What is the change?                                | 0.002    | 0.2 percentage points    | 1
        What is the spread?                                | 0.37%    | 37 basis points          | 1
        What is the spread in basis points?                | 37       | 0.37%                    | 1
        What is the spread in basis points?                | 37       | 37%                      | 0
        What is the result?                                | -8184    | a loss of $8,184         | 1
        What is the profit or loss?                        | 8184     | a loss of $8,184         | 0
        How large is the loss?                             | 8184     | a loss of $8,184         | 1
        By how much did the limit rise?                    | 400      | It went from $3,800 to $4,200, an increase of $400. | 1
        How many are left?                                 | 9 * 2 = 18¶#### 18 | She has 18.    | 1
        """)
    void aBareGoldIsInTheUnitThatItsQuestionNames(String question, String gold, String reply, double accuracy) {
        assertThat(score(question, gold, reply, "{}").values()).containsEntry("accuracy", accuracy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        What is the NPV at a discount rate of 8%?          | 900   | ($900)                    | 0
        What is the NPV at a discount rate of 8%?          | -900  | ($900)                    | 1
        What is income after interest expense?             | 75    | a net loss of $75         | 0
        How much profit is left after paying tax?          | 75    | a loss of $75             | 0
        扣除费用后的净利润是多少？                         | 75    | 亏损75元                  | 0
        What is the interest expense for the year?         | 75    | $(75)                     | 1
        By how much did sales at the shop fall?            | 75    | They fell by $75.         | 1
        根据下表（单位：万元），净利率是多少？             | 12.5  | 答案：12.5%               | 1
        根据下表（单位：万元），净利率是多少？             | 0.125 | 答案：12.5%               | 1
        From the table (in millions), what is the net margin? | 0.125 | 12.5%                  | 1
        From the table (in millions), what is net income?  | 12.5  | 12.5%                     | 0
        """)
    void signAndScaleFollowWhatIsAskedForAndNotWhatQualifiesIt(
            String question, String gold, String reply, double accuracy) {
        assertThat(score(question, gold, reply, "{}").values()).containsEntry("accuracy", accuracy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        What is ROA? Round to two decimal places.            | 0.01  | 0.0143  | 1
        What is ROA? Round to two decimal places.            | 0.01  | 1.43%   | 1
        What is ROA? Round to two decimal places.            | -0.02 | -0.0153 | 1
        What is ROA? Round to two decimal places.            | -0.02 | 0.0153  | 0
        What is ROA? Round to two decimal places.            | 0.01  | 0.0153  | 0
        What is ROA? Round to 3 decimal places.              | 0.01  | 0.0143  | 0
        What is ROA?                                         | 0.01  | 0.0143  | 0
        What is growth, in percent to one decimal place?     | 0.004 | 0.386%  | 1
        What is growth, in percent to one decimal place?     | 0.1   | 12%     | 0
        What is debt, in USD billions to one decimal place?  | 0.4   | $389 million | 1
        流动比率是多少？结果保留两位小数。                   | 1.67  | 1.6667  | 1
        """)
    void aReplyIsRoundedAsItsQuestionAsks(String question, String gold, String reply, double accuracy) {
        assertThat(score(question, gold, reply, "{}").values()).containsEntry("accuracy", accuracy);
    }

    @Test
    void aSpecMaySetTheUnit() {
        assertThat(score("Capex?", "1577", "$1.577 billion", "{unit: USD millions}")
                        .values())
                .containsEntry("accuracy", 1.0);
        assertThat(score("Capex, in millions?", "1577000000", "1,577", "{unit: one}")
                        .values())
                .containsEntry("accuracy", 1.0);
        assertThatThrownBy(() -> SCORER.check(Yaml.mapping("{unit: furlongs}")))
                .hasMessageContaining("unknown unit 'furlongs'");
    }

    @Test
    void aReplyThatIsOffByAPowerOfTenSaysWhich() {
        assertThat(score("Capex?", "1577", "$1,577 million", "{}").detail()).isEqualTo(Yaml.mapping("{powerOfTen: 6}"));
        assertThat(score("Capex?", "1577", "$1,578 million", "{}").detail()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        3M's capital expenditure for FY2021 is:¶¶$1,603 million¶¶Investing activities used $1,317 million in all. | 1603000000
        Capex was $1,501 million in 2020, $1,603 million in 2021 and $1,749 million in 2022. | 1603000000
        Capital expenditure rose 6.8% to $1,603 million, from $1,501 million a year earlier. | 1603000000
        The FY2021 capital expenditure for 3M is $1,603 million. In FY2020 capital expenditure for 3M was $1,501 million. | 1603000000
        The amount is not explicitly stated. However, 3M's purchases of PP&E were $1,603 million, against sales proceeds of $51 million. | 1603000000
        3M's FY2021 capital expenditure was $1,603,000. In millions, this is $1,603 million. | 1603000000
        3M's capital expenditure is $1,603 million (about $1.6 billion). Note that the filing does not provide a split. | 1603000000
        The statement shows:¶- Purchases of PP&E: $(1,603) million¶- Disposals: $51 million¶¶So 3M spent $1,603 million on capex. | 1603000000
        The line reads $(1,603) million.¶¶Therefore, capital expenditure was $1,603 million. I cannot verify this against Form 10-K. | 1603000000
        Capex for 2020 and 2021 was $1,501 million and $1,603 million, respectively. | 1603000000
        Although I do not have the whole filing, capex was $1,603 million. | 1603000000
        Capital expenditure was $1,603 million. As a result, free cash flow was $5,851 million. | 1603000000
        Capital expenditure was $1,603 million. Therefore, 3M spent about $1.6 billion. | 1603000000
        Capital expenditure was $1,500 million before leases. So the answer must include them: $1,603 million. | 1603000000
        I'm sorry, the excerpt does not contain 3M's FY2021 capital expenditure. It expects $1.8 billion for 2023. |
        I cannot determine it. For example, if purchases were $100 million:¶Capex = $100 million |
        Therefore, 3M's capital expenditure was probably $1.5 billion to $1.7 billion. |
        """)
    void findsTheSumThatAReplyStates(String reply, String read) {
        assertThat(score(CAPEX, "1", reply, "{}").extracted()).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        Acme's quick ratio in FY2021 is 0.85 (850 / 1,000). | 0.85
        Quick assets = 600 + 250 = 850¶Liabilities = 1,000¶Ratio = 850 / 1,000¶= 0.85¶¶A ratio of 1 or more is healthy. | 0.85
        So the quick assets are $850 million. Now the ratio: 850 / 1,003 ≈ 0.8475¶¶Rounded to two decimal places, it is 0.85. | 0.85
        The ratio is 850 / 1,003 = 0.8475, or 0.85 when rounded. | 0.85
        Acme's quick ratio is 0.85.¶¶Quick assets = 600 + 250 = 850¶Liabilities = 700 + 300 = 1,000 | 0.85
        Therefore, the quick ratio is 0.85. This means that Acme has $0.85 for each $1 that it owes. | 0.85
        Quick ratio = 850 / 1,000 = 0.85¶¶However, the filing does not disclose restricted cash, which could be 5% of it. | 0.85
        \\[ \\text{Quick ratio} = \\frac{850}{1{,}000} \\approx 0.85 \\] | 0.85
        Cash is $600 million and receivables are $250 million. Without liabilities I cannot calculate the ratio. |
        Quick assets are 850.¶Ratio = 850 / 1,000 |
        Therefore the ratio is 0.85 or 0.91, depending on the definition. |
        """)
    void findsTheRatioAmongItsWorking(String reply, String read) {
        assertThat(score(RATIO, "1", reply, "{}").extracted()).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        17.25-         | -17.25
        (42)           | -42
        $1577.00       | 1577
        -$0.02         | -0.02
        1.9%           | 1.9%
        2,125          | 2125
        $1.5m          | 1500000
        1.5M           | 1500000
        5 kg           | 5
        2+3=5 #### 1,080 | 1080
        """)
    void aGoldIsReadAsItIsWrittenAndItsOracleIsRight(String gold, String read) {
        assertThat(NumberGold.read(gold)).hasToString(read);
        assertThat(score(CAPEX, gold, NumberGold.asReply(gold), "{}").values()).containsEntry("accuracy", 1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1.5m     | may be a scale or a measure
        2 B      | may be a scale or a measure
        17.25 CR | sign
        17.25 -  | sign
        < 5      | sign
        10-20    | one number
        2,5      | one number
        """)
    void aGoldThatCouldMeanTwoThingsIsRefused(String gold, String cause) {
        assertThatThrownBy(() -> NumberGold.read(gold))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    private static Scorer.Score score(String question, String gold, String reply, String options) {
        return SCORER.score(
                reply.replace('¶', '\n'),
                SCORER.posed(Json.tree(gold.replace('¶', '\n')), List.of(Message.user(question.replace('¶', '\n')))),
                Yaml.mapping(options));
    }
}
