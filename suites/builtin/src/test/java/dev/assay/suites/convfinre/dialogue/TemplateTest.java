package dev.assay.suites.convfinre.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.suites.MemorySources;
import dev.assay.suites.convfinre.Advising;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.convfinre.item.Gold;
import dev.assay.suites.convfinre.item.Interview;
import dev.assay.suites.convfinre.item.PastStep;
import dev.assay.suites.convfinre.wording.Phrases;
import dev.assay.suites.stage.Item;
import dev.assay.suites.wording.Figures;
import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
    @Test
    void bothLanguagesHaveEveryPhraseWithTheSameSlots() {
        Phrasebook english = Phrases.in(Language.EN);
        Phrasebook chinese = Phrases.in(Language.ZH);
        assertThat(chinese.keys()).isEqualTo(english.keys());
        for (String key : english.keys()) {
            assertThat(slots(chinese, key)).as(key).isEqualTo(slots(english, key));
        }
    }

    @Test
    void noEnglishSentenceWasSplitAtACommaByYaml() {
        Phrasebook english = Phrases.in(Language.EN);
        english.keys().stream()
                .filter(key -> english.ways(key).size() > 1 && !key.matches("(gender|age_group|change|dip)\\..*"))
                .forEach(key -> assertThat(english.ways(key)).as(key).allMatch(way -> way.matches("[A-Z{].*[.?]")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void eachSpeakerNamesTheirOwnStockAndTheClientLooksBackOnTheStepBefore(String language) {
        MemorySources sources = Markets.walks(6, 30, 1);
        List<Item> items = Advising.items("{prices: p, personas: 60, language: " + language + "}", sources);
        for (int i = 1; i < items.size(); i++) {
            List<PastStep> history = items.get(i).context().all(PastStep.BLOCK, PastStep.class);
            if (history.size() < 2) {
                continue;
            }
            PastStep step = history.get(history.size() - 1);
            Gold gold = Advising.gold(items.get(i - 1));
            String held = Advising.gold(items.get(i - 2)).choice();
            assertThat(step.advice().lines().skip(1).map(TemplateTest::tickers))
                    .containsExactly(
                            gold.utility().subList(0, 1),
                            gold.momentum().subList(0, 1),
                            gold.safety().subList(0, 1));
            assertThat(tickers(step.reply())).containsExactly(held, gold.choice());
            List<Double> closes = step.window().stock(held).closes();
            String result = Figures.percent(Math.abs(closes.get(6) / closes.get(5) - 1), 1);
            assertThat(step.reply()).contains(result.equals("0.0%") ? held : result);
            assertThat(step.advice() + step.reply())
                    .doesNotContainPattern(Phrases.in(Language.valueOf(language.toUpperCase(Locale.ROOT)))
                            .text("check.formula"));
        }
    }

    @Test
    void interviewsDifferAndRaiseMismatches() {
        List<String> interviews = Advising.items("{prices: p, personas: 200}", Markets.walks(2, 8, 1)).stream()
                .map(item ->
                        item.context().one(Interview.BLOCK, Interview.class).toString())
                .toList();

        assertThat(interviews).doesNotHaveDuplicates();
        assertThat(interviews)
                .filteredOn(text -> text.contains("big expense coming"))
                .isNotEmpty()
                .allMatch(text ->
                        text.contains("within the year") && (text.contains(" 1 month") || text.contains(" 2 months")));
        assertThat(interviews)
                .filteredOn(text -> text.contains("jargon"))
                .isNotEmpty()
                .noneMatch(text -> text.matches("(?i).*(volatility|drawdown).*"));
    }

    private static List<String> tickers(String text) {
        return Pattern.compile("SA[A-Z]")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .toList();
    }

    private static Set<String> slots(Phrasebook phrases, String key) {
        return Pattern.compile("\\{[a-z]+}")
                .matcher(phrases.ways(key).toString())
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }
}
