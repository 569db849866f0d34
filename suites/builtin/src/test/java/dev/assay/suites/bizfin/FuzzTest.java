package dev.assay.suites.bizfin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.bizfin.scoring.TaskScorer;
import dev.assay.suites.scorers.SetScorer;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.ScoringStage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** No reply may make a scorer throw, or give a score outside 0 to 1. */
class FuzzTest {
    private static final List<String> PIECES =
            List.of(("{|}|[|]|[{|}]|\"|'|\\|:|,|;|.|-| |\n|- |1. |%|1|2,|9e9999|1e-9999|A|B|>|公司| and "
                            + "|\"answer\":|answer:|\"description_id\":|\"Relevant Content Numbers\":|\"无关内容序号\":|\"Ab\":|\\boxed{"
                            + "|answer_boxed{|interval_boxed{[|</think>|😀|\uD83D|\0")
                    .split("\\|", -1));
    private static final List<Item> ITEMS = Builds.items("bizfin", "{items: 1, language: en}", new MemorySources());
    private static final ScoringStage STAGE = Suites.named("bizfin").scoring();

    @Property(seed = "5", tries = 1500)
    void debrisIsScored(@ForAll("debris") String reply) {
        check(reply);
    }

    @Property(seed = "5", tries = 500)
    void aDamagedAnswerIsScored(@ForAll("debris") String debris, @ForAll long seed) {
        Random random = new Random(seed);
        Item item = ITEMS.get(random.nextInt(ITEMS.size()));
        String whole = ((TaskScorer) STAGE.scorer(item.scorer())).ideal(item.gold());

        check(whole.substring(0, random.nextInt(whole.length() + 1))
                + debris
                + whole.substring(random.nextInt(whole.length() + 1)));
    }

    @Test
    void aLongLoopDoesNotOverflowTheStack() {
        for (String piece : List.of("[{", "{\"a\":", "A,", "A and ", "1,", "- A\n", "[", "{\"answer\":[1]},")) {
            check("[" + piece.repeat(5_000) + "]");
        }
    }

    @Provide
    Arbitrary<String> debris() {
        return Arbitraries.of(PIECES).list().ofMaxSize(12).map(pieces -> String.join("", pieces));
    }

    private static void check(String reply) {
        Stream.concat(
                        ITEMS.stream()
                                .map(item -> STAGE.scorer(item.scorer()).score(reply, item.gold(), Json.object())),
                        Stream.of(
                                STAGE.scorer("figure").score(reply, Json.tree("{\"Ab\": 1}"), Json.object()),
                                new SetScorer().score(reply, Json.tree("gold, oil"), Json.object())))
                .forEach(score -> assertThat(score.values().values()).allMatch(value -> value >= 0 && value <= 1));
    }
}
