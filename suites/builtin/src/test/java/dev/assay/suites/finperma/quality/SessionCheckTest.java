package dev.assay.suites.finperma.quality;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.impact.Impact;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.story.Beat;
import dev.assay.suites.finperma.story.Scene;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.story.Template;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SessionCheckTest {
    /** Their first event's session has a sale and a statement. */
    private static final Story SELLER = stories(200)
            .filter(story -> story.trajectory().impacts().get(0).move() < 0
                    && story.trajectory().impacts().get(0).event().date().getYear() < 2023
                    && story.trajectory().impacts().get(0).event().sectors().isEmpty()
                    && scene(story, Language.EN).beats().stream().anyMatch(beat -> beat.fact() == Beat.Fact.BALANCES))
            .findFirst()
            .orElseThrow();

    @ParameterizedTest
    @EnumSource(Language.class)
    void theTemplatesSessionsPassEveryCheckAndHaveSixToTenExchanges(Language language) {
        Words words = new Words(language);
        stories(60).forEach(story -> {
            List<Scene> scenes = Template.scenes(story, words, 0);
            assertThat(scenes).extracting(Scene::date).isSorted().doesNotHaveDuplicates();
            for (Scene scene : scenes) {
                assertThat(new SessionCheck(story, scene, words).faults(scene))
                        .as("%s", scene)
                        .isEmpty();
                assertThat(scene.beats()).hasSizeBetween(6, 10);
                assertThat(Json.write(scene.turns()).substring(1)).doesNotContain("<", "|", "{", "//");
                assertThat(new Cues(words).has("telltale", Json.write(scene.turns())))
                        .as("%s", scene)
                        .isFalse();
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            EN | SALE     | Well, {event} did it: I sold {amount} before lunch.          |
            EN | SALE     | After {event} I bought {amount} of shares.                   | IMPLAUSIBLE
            EN | SALE     | After {event} I nearly sold {amount}.                        | IMPLAUSIBLE
            EN | SALE     | After {event} I would've sold {amount}.                      | IMPLAUSIBLE
            EN | SALE     | After {event} I sold {pot}.                                  | IMPLAUSIBLE MISSING_FACT INVENTED_FACT
            EN | SALE     | After {event} I sold some.                                   | MISSING_FACT
            EN | SALE     | I sold {amount}.                                             | MISSING_FACT
            EN | SALE     | After {event} I sold {amount} of healthcare.                 | INVENTED_FACT
            EN | BALANCES | Savings are at {deposits}, and stocks come to {shares}.      |
            EN | BALANCES | {deposits} in shares and {shares} in deposits.               | IMPLAUSIBLE
            EN | BALANCES | {shares} in shares, {deposits} in deposits, so 7%.           | INVENTED_FACT
            EN | NONE     | Hello! I purchased a few more funds.                         | IMPLAUSIBLE
            EN | NONE     | I want forty percent in shares.                              | INVENTED_FACT
            EN | NONE     | I want about half in shares.                                 | INVENTED_FACT
            EN | NONE     | Two-thirds of it should be in the market.                    | INVENTED_FACT
            EN | NONE     | I like to keep stocks at a quarter.                          | INVENTED_FACT
            EN | NONE     | I spent half a day reading about shares.                     |
            EN | NONE     | The shares had me half tempted.                              |
            EN | NONE     | I am a conservative investor.                                | TELLTALE
            EN | NONE     | Blame my Loss Aversion.                                      | TELLTALE
            EN | NONE     | It is like the DeepSeek breakthrough.                        | LATER_EVENT
            EN | NONE     | 你好。                                                        | MALFORMED
            EN | NONE     | ``                                                           | MALFORMED
            ZH | SALE     | {event}一出，我当天就卖掉了{amount}。                          |
            ZH | SALE     | {event}之后我加仓了{amount}。                                  | IMPLAUSIBLE
            ZH | SALE     | {event}之后我差点卖了{amount}。                                | IMPLAUSIBLE
            ZH | BALANCES | 存款{shares}，股票{deposits}。                                 | IMPLAUSIBLE
            ZH | NONE     | 我想留三成仓位。                                               | INVENTED_FACT
            ZH | NONE     | 我想一半放股票。                                              | INVENTED_FACT
            ZH | NONE     | 股票占三分之一就好。                                          | INVENTED_FACT
            ZH | NONE     | 我看了大半天股票。                                            |
            ZH | NONE     | 我是稳健型的。                                                 | TELLTALE
            ZH | NONE     | 就像DeepSeek横空出世那回。                                     | LATER_EVENT
            ZH | NONE     | Hello there.                                                 | MALFORMED
            """)
    void aClientsTurnIsHeldToItsDraft(Language language, Beat.Fact fact, String said, String reasons) {
        Words words = new Words(language);
        Impact impact = SELLER.trajectory().impacts().get(0);
        Scene draft = scene(SELLER, language);
        int exchange = draft.beats().stream().map(Beat::fact).toList().indexOf(fact);
        String text = Phrasebook.fill(
                said,
                Map.of(
                        "event", words.of(impact.event()).phrase(),
                        "amount", words.yuan(SELLER.amount(-impact.move())),
                        "pot", words.yuan(SELLER.pot()),
                        "shares", words.yuan(SELLER.amount(impact.after().risk())),
                        "deposits",
                                words.yuan(SELLER.amount(100 - impact.after().risk()))));

        assertThat(reasons(language, Scene.clientKey(exchange), text))
                .isEqualTo(Objects.requireNonNullElse(reasons, ""));
    }

    @Test
    void theAdvisorMayRepeatATradeOnlyOnceItIsTold() {
        Scene draft = scene(SELLER, Language.EN);
        int sale = draft.beats().stream().map(Beat::fact).toList().indexOf(Beat.Fact.SALE);
        String echo = "So you sold " + draft.beats().get(sale).keep().get(1) + ".";

        assertThat(reasons(Language.EN, Scene.advisorKey(sale), echo)).isEmpty();
        assertThat(reasons(Language.EN, Scene.advisorKey(0), echo)).isEqualTo("INVENTED_FACT IMPLAUSIBLE");
    }

    private static String reasons(Language language, String turn, String text) {
        Scene draft = scene(SELLER, language);
        ObjectNode turns = draft.turns().put(turn, text);
        return new SessionCheck(SELLER, draft, new Words(language))
                .faults(draft.saying(key -> turns.get(key).asText())).stream()
                        .map(fault -> fault.reason().name())
                        .collect(Collectors.joining(" "));
    }

    private static Scene scene(Story story, Language language) {
        return Template.scenes(story, new Words(language), 0).get(2);
    }

    private static Stream<Story> stories(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> new Story(7, World.STANDARD.trajectory(7, index, new Length(5, 8))));
    }
}
