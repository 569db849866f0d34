package dev.assay.suites.finperma;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Message;
import dev.assay.suites.finperma.question.Asked;
import dev.assay.suites.finperma.question.Kind;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Session;
import dev.assay.suites.wording.Language;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The questions can be answered, and only from memory. */
class AnswerableTest {
    private static final double BLIND_LIMIT = 0.30;

    @ParameterizedTest
    @EnumSource(Language.class)
    void aSolverThatReadsTheDialoguesAnswersEveryKind(Language language) {
        assertThat(solved(Corpora.full(language), AnswerableTest::everythingSaid))
                .hasSize(Kind.values().length)
                .allSatisfy((kind, share) -> assertThat(share).as(kind).isGreaterThanOrEqualTo(0.95));
    }

    @Test
    void theRecordedEvidenceIsEnough() {
        Function<Item, List<String>> evidence = item -> {
            List<Session> sessions = Corpora.sessions(item);
            return Corpora.gold(item).evidence().stream()
                    .map(place -> sessions.get(place.session())
                            .exchanges()
                            .get(place.exchange())
                            .get(0)
                            .content())
                    .toList();
        };

        assertThat(solved(Corpora.full(Language.EN), evidence))
                .allSatisfy((kind, share) -> assertThat(share).as(kind).isGreaterThanOrEqualTo(0.95));
    }

    @Test
    void longTimelinesAreAnswerableToo() {
        assertThat(solved(Corpora.of("{seed: 1, personas: 12, events: 50}"), AnswerableTest::everythingSaid)
                        .values())
                .allMatch(share -> share >= 0.9);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noRuleThatSeesOnlyTheQuestionBeatsChance(Language language) {
        List<Item> items = Corpora.choices(Corpora.full(language));
        Map<String, Function<List<String>, Integer>> rules = new TreeMap<>();
        for (int rank = 0; rank < 4; rank++) {
            int place = rank;
            rules.put("letter " + rank, options -> place);
            rules.put("length " + rank, options -> ranked(options, Comparator.comparingInt(String::length), place));
            rules.put("spelling " + rank, options -> ranked(options, Comparator.naturalOrder(), place));
            rules.put(
                    "value " + rank,
                    options -> ranked(options, Comparator.comparingDouble(AnswerableTest::value), place));
        }

        rules.forEach((name, rule) -> assertThat(
                        accuracy(items, item -> rule.apply(Corpora.asked(item).options())))
                .as(name)
                .isLessThan(BLIND_LIMIT));
    }

    /** It learns on one corpus and is tried on another, since within one the members of a four give each other away. */
    @Test
    void aTrainedClassifierDoesNotBeatChance() {
        Classifier trained = new Classifier(Corpora.choices(Corpora.of("{seed: 8, personas: 300}")), Corpora::right);

        assertThat(accuracy(Corpora.choices(Corpora.full(Language.EN)), trained::pick))
                .isLessThan(BLIND_LIMIT);
    }

    @Test
    void norDoesItOnSmallCorpora() {
        Classifier trained = new Classifier(Corpora.choices(Corpora.full(Language.EN)), Corpora::right);
        List<Item> small = IntStream.range(20, 26)
                .mapToObj(seed -> Corpora.choices(Corpora.of("{seed: " + seed + ", personas: 25}")))
                .flatMap(List::stream)
                .toList();

        assertThat(accuracy(small, trained::pick)).isLessThan(BLIND_LIMIT);
    }

    @Test
    void theClassifierFindsAShortcutWhereThereIsOne() {
        Function<Item, Integer> secondLowest =
                item -> ranked(Corpora.asked(item).options(), Comparator.comparingDouble(AnswerableTest::value), 1);
        Classifier trained = new Classifier(Corpora.choices(Corpora.of("{seed: 8, personas: 300}")), secondLowest);

        assertThat(Corpora.choices(Corpora.full(Language.EN)).stream()
                        .collect(Collectors.averagingInt(
                                item -> trained.pick(item) == secondLowest.apply(item) ? 1 : 0)))
                .isGreaterThan(0.9);
    }

    /** A softmax over the options, on their words, letters and ranks, each also crossed with the stem. */
    private static final class Classifier {
        private final Map<String, Double> weights = new HashMap<>();

        Classifier(List<Item> items, Function<Item, Integer> label) {
            for (int epoch = 0; epoch < 3; epoch++) {
                for (Item item : items) {
                    List<List<String>> features = features(item);
                    double[] odds = features.stream()
                            .mapToDouble(each -> Math.exp(score(each)))
                            .toArray();
                    double total = Arrays.stream(odds).sum();
                    int right = label.apply(item);
                    for (int option = 0; option < odds.length; option++) {
                        double step = 0.05 * ((option == right ? 1 : 0) - odds[option] / total);
                        features.get(option).forEach(feature -> weights.merge(feature, step, Double::sum));
                    }
                }
            }
        }

        int pick(Item item) {
            List<Double> scores = features(item).stream().map(this::score).toList();
            return scores.indexOf(Collections.max(scores));
        }

        private double score(List<String> features) {
            return features.stream()
                    .mapToDouble(feature -> weights.getOrDefault(feature, 0.0))
                    .sum();
        }

        private static List<List<String>> features(Item item) {
            Asked asked = Corpora.asked(item);
            List<String> byValue = asked.options().stream()
                    .sorted(Comparator.comparingDouble(AnswerableTest::value))
                    .toList();
            List<String> byLength = asked.options().stream()
                    .sorted(Comparator.comparingInt(String::length))
                    .toList();
            return asked.options().stream()
                    .map(option -> Stream.concat(
                                    Arrays.stream(option.split(" ")),
                                    Stream.of(
                                            option,
                                            option + byValue,
                                            "letter" + asked.options().indexOf(option),
                                            "value" + byValue.indexOf(option),
                                            "length" + byLength.indexOf(option)))
                            .flatMap(feature -> Stream.of(feature, asked.stem() + feature))
                            .toList())
                    .toList();
        }
    }

    private static Map<String, Double> solved(List<Item> items, Function<Item, List<String>> heard) {
        return Corpora.choices(items).stream()
                .filter(item -> !Corpora.isAt(item, Checkpoint.ZERO_MEMORY))
                .collect(Collectors.groupingBy(item -> item.tags().get(Kind.TAG), Collectors.averagingInt(item -> {
                    Asked asked = Corpora.asked(item);
                    return new Solver(asked.language(), heard.apply(item)).answer(asked) == Corpora.right(item) ? 1 : 0;
                })));
    }

    private static List<String> everythingSaid(Item item) {
        return Corpora.sessions(item).stream()
                .flatMap(session -> session.messages().stream())
                .filter(message -> message.role() == Message.Role.USER)
                .map(Message::content)
                .toList();
    }

    private static double accuracy(List<Item> items, Function<Item, Integer> pick) {
        return items.stream().collect(Collectors.averagingInt(item -> pick.apply(item) == Corpora.right(item) ? 1 : 0));
    }

    private static int ranked(List<String> options, Comparator<String> order, int rank) {
        return options.indexOf(options.stream().sorted(order).toList().get(rank));
    }

    private static double value(String option) {
        return Words.numbers(option).stream().findFirst().orElse(0.0);
    }
}
