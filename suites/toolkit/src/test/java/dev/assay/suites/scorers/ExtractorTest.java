package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables ¶ is a line break, and an empty result is no answer. */
class ExtractorTest {
    private static final List<String> PIECES =
            List.of(("{|}|[|]|(|)|\"|'|\\|:|,|.|-| |\n|=|%|$|1|1,|,000|e9|万|A|B | or |选|A\n|is |"
                            + "answer|answer:|so |1 |1. |2018 |$1 or |(A) |A正确。|【答案】|\\text{|[THINK]|\"answer\":|\"a\":\"|answer is |grade:|\\boxed{|<think>|</think>|I choose A |²|😀")
                    .split("\\|"));
    private static final Choices OPTIONS =
            new Choices(Map.of("A", "Cautious", "B", "Very cautious", "C", "About 30% in shares", "D", "新能源"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        B | B
        b | B
        (C). | C
        **D** | D
        Ｂ。 | B
        B. Very cautious | B
        A) Cautious¶¶They sold twice, so C is out. | A
        B¶¶A. is too mild¶C. is too bold | B
        They sold twice.¶¶C | C
        They sold twice.¶C. About 30% in shares | C
        Answer: B | B
        **Answer:** b | B
        Answer:¶¶(D) | D
        Answer: A | A
        Answer: A because they sold | A
        Answer: B, not A | B
        Answer: B, A is too mild | B
        Answer: B. A cautious investor would sell. | B
        Answer: Option C (they hold bonds or cash) | C
        Answer: A¶On reflection the answer is C. | C
        Answer: I think B | B
        Answer: very cautious. | B
        Answer: A very cautious investor | B
        Answer: Looking at each option in turn, the answer is (C). | C
        Answer: C¶The answer is based on two trades. | C
        Answer: C¶A tempting answer is A. | C
        §### Final answer¶D¶¶They bought solar.§ | D
        The correct answer is: **B** | B
        The answer is b. | B
        <answer>C</answer> | C
        {"answer": "B", "reason": "a poor answer: C"} | B
        ```json¶{"reason": "x", "answer": "a"}¶``` | A
        {"choice": "D", "why": "solar"} | D
        {"letter": "D"} | D
        $\\boxed{\\text{C}}$ | C
        <think>Answer: A</think>D | D
        A, I guess</think>¶Answer: C | C
        A is too mild, so I would choose B. | B
        Option C is the best fit. | C
        Not A. Therefore, D. | D
        They are very cautious. | B
        about 30% in shares | C
        答案：B | B
        答案是C，因为他卖出了A股。 | C
        答案：A股票型基金 | A
        不选A，应选择D。 | D
        选项B最符合他的情况。 | B
        他更看好新能源。 | D
        I have no history, but if I had to guess: B | B
        Without any history, my best guess is C. | C
        I would guess D. | D
        Your share is closest to C. | C
        Answer - B | B
        Answer B | B
        【答案】B | B
        应该是B。 | B
        Answer: 30% | C
        【答案】：B | B
        【解析】A项不对。 <eoe>¶【答案】B <eoa> | B
        【解析】故选C。<eoe>¶【答案】<eoa> | C
        【答案】选C | C
        A、C、D三项均与材料无关，B项说法正确。 | B
        【答案】C．DNA复制 | C
        答案：C．A型或B型 | C
        答案是B，A和C都不对。 | B
        A项正确，B项正确，C项说法错误。故选C。 | C
        选项A不符合题意。只有C是正确的。 | C
        排除A项。D项是唯一正确的选项。 | D
        A. 错误，与题意无关。¶B. 正确，符合定义。¶C. 错误。 | B
        The answer is (B) P > MC. | B
        The answer is closest to option (C) 4.2%. | C
        Option A is wrong. Option C is the only one that holds. | C
        We can rule out B. Only D is consistent with the trades. | D
        A is out. The only correct statement is C. | C
        Option A is too mild. Very cautious is the only fair description. | B
        Option B is correct. The answer is 4.2%. | B
        The answer is B. On reflection, I would choose D. | D
        \\textbf{Answer:} \\text{B} | B
        [THINK]Answer: A[/THINK]D | D
        【解析】所以选项A是正确的。<eoe>¶【答案】: A, B <eoa> |
        【解析】所以选项A是正确的。<eoe>¶【答案】题目可能有误 <eoa> |
        【答案】AB |
        所以A正确。所以C正确。 |
        选项A、B都是正确的。 |
        Monthly, the answer is A, and yearly it is C. |
        §§ |
        E |
        30 |
        Answer A is too mild. |
        It is not likely B. |
        不可能是B。 |
        不太可能是B。 |
        Answer: A or B |
        Answer: A, B |
        Answer: A/B |
        Answer: (A) and (C) |
        Answer: A. Cautious or B. Very cautious |
        Answer: A. Very cautious |
        Answer: B is wrong |
        Answer: B? |
        Answer: Because they sold |
        Answer: A bold investor |
        Answer: none of them |
        The answer is not A. |
        The answer is either A or B. |
        {"answer": ["A", "B"]} |
        {"answer": "B |
        <think>Answer: B |
        A. Cautious¶B. Very cautious¶C. About 30% in shares |
        A. Cautious B. Very cautious C. About 30% in shares |
        Option A is too mild. |
        I would choose A. Then again, option B is the best. |
        Neither A nor B is correct. |
        I cannot tell. |
        They are not cautious. |
        Cautious or very cautious |
        about 130% in shares |
        A股波动很大。 |
        答案：A或B |
        答案：D. 新能源 或 A. Cautious |
        答案：A、C |
        我不会选择A。 |
        """)
    void readsAChoice(String reply, String letter) {
        assertThat(extractor(reply).choice(OPTIONS)).isEqualTo(Optional.ofNullable(letter));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        \\boxed{12,000} | 12000
        It costs $4{,}250. | 4250
        Out of 200 pupils the share is 35% | 35%
        The answer is 35% (70 out of 200). | 35%
        The answer is 35, because 70 of 200 passed. | 35
        Answer: 3.27¶The answer is rounded to 2 places. | 3.27
        Answer:¶Step 1 gives 8.¶So \\boxed{9} | 9
        Answer:¶\\[¶12.5\\%¶\\] | 12.5%
        {"answer": 1, "note": "the answer is 2"} \\boxed{3} | 1
        {"answer": 48,250, "unit": "USD"} | 48250
        {"answer": "\\boxed{7}"} | 7
        {"answer": "5\\u4e07"} | 50000
        {"value": 0.12345678901234567891} | 0.12345678901234567891
        {answer: -.5} | -0.5
        70 / 200 = 0.35 | 0.35
        -$1,200.50 | -1200.5
        $-3 | -3
        USD1.2bn | 1200000000
        $5m | 5000000
        $3.5T | 3500000000000
        $5 M | 5000000
        $100 T-bill | 100
        Answer: $1,102.50 (at r = 5%) | 1102.5
        (70 / 200 = 0.35) | 0.35
        5m | 5
        4.8 × 10⁹ | 4800000000
        2.5e-3 | 0.0025
        12 per cent | 12%
        (1,234) | -1234
        $(1.5 million) | -1500000
        Net income was ($20). | -20
        In 2023 revenue reached 15 million | 15000000
        It was founded in 1998. | 1998
        On March 5, 2024 it closed at 41.2 | 41.2
        FY2023 Q3 margin: 8% | 8%
        2023-06-30: 17 | 17
        It is 7, not 8. | 7
        ２０２３年净利润为－３．５亿元 | -350000000
        答案是1.2万亿 | 1200000000000
        增长了百分之12 | 12%
        5千克 | 5
        \\boxed{-\\,5} | -5
        - 2 - 7 = - 5 | -5
        The change is - $5. | -5
        收入100，成本60。【答案】40 | 40
        The answer is CHF2,500. | 2500
        AUD1.5 million | 1500000
        It came to 12,50 €. | 12.5
        营收为1亿2000万元 | 120000000
        The ratio is 0.54 or 54%. | 0.54
        the answer is 0.0534 (or 5.34%) | 0.0534
        Capex was $912 million.¶¶See the cash flow statement, where disposals were $40 million. | 912000000
        COGS is $4,100 million. This is in the Form 10-K. | 4100000000
        Debt is $5,000,000. Divide by 1,000. Therefore, debt is $5 million. | 5000000
        The answer is 84 contracts, which moves the mix from 80% to 60%. | 84
        Answer: 1 234 567 | 1234567
        Answer: 1 234 567 | 1234567
        Answer: 12,34,567 | 1234567
        Answer: 1000,99 | 1000.99
        Answer: 1.234,5 | 1234.5
        Answer: 3 1/4 | 3.25
        Revenue was 100.¶Costs were 60.¶Profit was 40. | 40
        So EBITDA is $14 million. After capex of $5 million, we are left with $9 million. | 9000000
        Answer: 3¼ | 3.25
        Answer: 17.25- | -17.25
        The answer is (42). | 42
        The answer is $(42). | -42
        The answer is (1,234). | -1234
        The answer is (42) million. | -42000000
        The rate was (0.6)%. | -0.6%
        It made a loss of $8,184. | -8184
        The spread is 37 basis points. | 37 bp
        \\textbf{Answer:} \\$1{,}200 | 1200
        He has 3 + 4 = <<3+4=7>>7 left.¶#### 7 | 7
        Answer: 12. I made a mistake, it is 15. | 15
        [THINK]The answer is 12.[/THINK]It is 15. | 15
        I have no data on 3M. |
        3M's filing is a 10-K for FY2018. |
        See Note 7 in the report for 2022. |
        The ratio is 0.54 or 55%. |
        It is between 10 and 20. |
        Answer: - 5 |
        Answer: 3:1 |
        §§ |
        35 or 36 |
        It could be 35, or maybe it is 36 |
        Revenue is 200 and cost is 150 |
        The answer is 10-20 |
        The answer is not 35. |
        {"answer": "3.27 (up from 2.9)"} |
        {"answer": 3.27 |
        {"answer": null} 5 |
        {"a": 1, "b": 2} |
        \\boxed{4} no, \\boxed{5 |
        \\boxed{\\sqrt{2}} |
        \\boxed{\\frac{1}{2}} |
        10² |
        1,23 |
        1.2.3 |
        1e999999999 |
        {"answer": NaN} |
        Sorry, rule 10 forbids that. |
        """)
    void readsANumber(String reply, String number) {
        assertThat(extractor(reply).number().map(Amount::toString)).isEqualTo(Optional.ofNullable(number));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        {"answer": [¶ 5,¶ 2,¶]} | [5, 2]
        {"answer": ["Dialogue 4", "对话2"]} | [4, 2]
        Answer: 3 -> 1 → 2 > 4 | [3, 1, 2, 4]
        Items 2, 5 and 8. | [2, 5, 8]
        答案：1、3；4 | [1, 3, 4]
        {"answer": [ ]} | []
        {"answer": ""} |
        {"answer": [1, "none"]} |
        {"answer": "1-3"} |
        {"answer": [1.5]} |
        Answer: 1 or 2 |
        Either 1,2 or else 2,1 |
        """)
    void readsAListOfIds(String reply, String ids) {
        assertThat(extractor(reply).ids().map(List::toString)).isEqualTo(Optional.ofNullable(ids));
    }

    @Test
    void aTasksKeyIsAWholeWordAndComesBeforeTheGeneralOnes() {
        Extractor reply = Extractor.of("{\"Relevant\": [1], \"Irrelevant\": [2], \"answer\": [3]}");
        assertThat(reply.ids("relevant")).contains(List.of(1));
        assertThat(reply.ids()).contains(List.of(3));
    }

    @Property(seed = "4", tries = 200)
    void readsBackAnyNumberThatIsWrittenWithSeparators(
            @ForAll @BigRange(min = "-1e12", max = "1e12") @Scale(4) BigDecimal value) {
        for (String form :
                List.of("%,.4f", "{\"answer\": %,.4f}", "The total is %,.4f.", "答案：%,.4f元", "\\boxed{%.4f}")) {
            assertThat(Extractor.of(String.format(Locale.ROOT, form, value)).number())
                    .as(form)
                    .contains(new Amount(value));
        }
    }

    @Property(seed = "4", tries = 2000)
    void neverThrowsAndPicksOnlyAnOption(@ForAll("debris") String reply) {
        Extractor extractor = Extractor.of(reply);
        extractor.number();
        extractor.ids();
        Verdicts.grade(reply);
        assertThat(extractor.choice(OPTIONS).stream()).isSubsetOf("A", "B", "C", "D");
    }

    @Test
    void findsTheAnswerAfterAModelHasLooped() {
        for (String piece : PIECES) {
            String looped = piece.repeat(10_000);
            Extractor.of(looped).choice(OPTIONS);
            Extractor.of(looped).number();
            Extractor.of(looped).ids();
            assertThat(Extractor.of(looped + "</think>\nAnswer: 7").ids()).contains(List.of(7));
        }
    }

    @Provide
    Arbitrary<String> debris() {
        return Arbitraries.of(PIECES).list().ofMaxSize(14).map(pieces -> String.join("", pieces));
    }

    private static Extractor extractor(String reply) {
        return Extractor.of(reply.replace('¶', '\n'));
    }

    @Test
    void aBoxedPhraseIsReadWithoutItsLatex() {
        assertThat(Extractor.of("\\boxed{\\text{No data}}").phrase().map(String::strip))
                .contains("No data");
    }
}
