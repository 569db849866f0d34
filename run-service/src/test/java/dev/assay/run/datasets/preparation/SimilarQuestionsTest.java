package dev.assay.run.datasets.preparation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.DatasetRow;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimilarQuestionsTest {
    private static final String LONG =
            "Given the latest annual report and the guidance of its management, is it fair to say that ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            What is the EPS of Apple?                              | what is the eps of  apple
            How do I close my margin account before year end?      | How do I close my margin account before the year end?
            请问贵州茅台今年的分红方案是什么时候公布的                      | 请问，贵州茅台今年的分红方案是什么时候公布的呢？
            Please call 212-555-0147 about my rollover             | Please call 212-555-0148 about my rollover
            """)
    void theFirstOfNearDuplicatesStandsForTheOthers(String first, String second) {
        Questions questions = new Questions().add(first, "x").add(second, "X ").add("Something else", "x");

        assertThat(Questions.kept(questions.prepared(true, 0.8, List.of(), null)))
                .map(row -> row.get("id").asText() + row.path("duplicates"))
                .containsExactly("1[\"2\"]", "3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            margins rose 5% | margins rose 6%     | yes
            margins moved 5 | margins moved -5    | yes
            AAPL is cheap   | MSFT is cheap       | yes
            it is cheap     | it is not cheap     | yes
            it is cheap     | it is cheap         | no
            """)
    void anotherFigureTickerNegationOrTargetMakesAnotherQuestion(String first, String second, String target) {
        Questions questions = new Questions().add(LONG + first, "yes").add(LONG + second, target);

        assertThat(Questions.kept(questions.prepared(false, 0.8, List.of(), null)))
                .hasSize(2);
    }

    @Test
    void aColumnOfAnswersIsTheTargetWithoutBeingNamed() {
        Questions questions = new Questions()
                .add(Json.object().put("input", LONG + "it rose").put("Answer", "yes"))
                .add(Json.object().put("input", LONG + "it fell").put("Answer", "no"));

        assertThat(Questions.kept(questions.prepared(false, 0.8, List.of(), null)))
                .hasSize(2);
    }

    @Property(seed = "7", tries = 5)
    void exactlyThePlantedCopiesAreDroppedAtAnyLength(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> texts =
                IntStream.range(0, 200).mapToObj(i -> words(random, 15 + i)).toList();
        Questions questions = new Questions();
        texts.forEach(text -> questions.add(text, "x"));
        texts.forEach(text -> questions.add(text + " please", "x"));

        assertThat(Questions.kept(questions.prepared(false, 0.8, List.of(), null)))
                .map(row -> row.get("input").asText())
                .isEqualTo(texts);
    }

    @Test
    void questionsOfOneTopicShareAGroupInBothLanguages() {
        List<List<String>> topics = List.of(
                List.of("dividend", "payout", "yield", "record", "quarterly"),
                List.of("mortgage", "refinance", "escrow", "lender", "fixed"),
                List.of("基金", "定投", "赎回", "净值", "申购"));
        Random random = new Random(7);
        Questions questions = new Questions();
        for (int i = 0; i < 90; i++) {
            questions.add(
                    "What is the "
                            + random.ints(0, 5)
                                    .distinct()
                                    .limit(3)
                                    .mapToObj(topics.get(i % 3)::get)
                                    .collect(Collectors.joining(" "))
                            + " " + words(random, 1),
                    "x");
        }
        questions.add("Hello", "x");

        List<ObjectNode> rows = Questions.kept(questions.prepared(false, null, List.of(), 3));

        List<String> groups =
                rows.stream().map(row -> row.get(DatasetRow.GROUP).asText()).toList();
        IntStream.range(0, 90).forEach(i -> assertThat(groups.get(i)).isEqualTo(groups.get(i % 3)));
        IntStream.range(0, 3)
                .forEach(i -> assertThat(groups.get(i).substring(2).split(" ")).isSubsetOf(topics.get(i)));
        assertThat(groups.get(90)).isEqualTo("other");
        assertThat(Questions.kept(questions.prepared(false, null, List.of(), 3)))
                .isEqualTo(rows);
    }

    @Test
    void moreGroupsThanTheQuestionsAllowAreRefused() {
        assertThatThrownBy(() ->
                        new Questions().add("bonds", "x").add("stocks", "x").prepared(false, null, List.of(), 2))
                .hasMessageContaining("too few words");
    }

    private static String words(Random random, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> random.ints(6, 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
