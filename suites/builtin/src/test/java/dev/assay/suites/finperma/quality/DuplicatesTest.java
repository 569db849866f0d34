package dev.assay.suites.finperma.quality;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Message;
import dev.assay.suites.Suites;
import dev.assay.suites.finperma.Corpora;
import dev.assay.suites.finperma.question.Asked;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Screen;
import dev.assay.suites.stage.Session;
import dev.assay.suites.wording.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DuplicatesTest {
    @ParameterizedTest
    @EnumSource(Language.class)
    void theTemplateRepeatsNoSessionAmongThreeHundredInvestors(Language language) {
        assertThat(dropped(Corpora.full(language))).isEmpty();
    }

    @Test
    void onlyTheItemsThatShowAnotherInvestorsSessionAreDropped() {
        List<Item> first = Corpora.of("{seed: 7, personas: 10}").stream()
                .filter(item -> item.cluster().equals("p00000"))
                .toList();
        List<Item> items = new ArrayList<>(first);
        // The copy has other words in all but the shock's session.
        int shock = first.stream()
                        .mapToInt(item -> Corpora.sessions(item).size())
                        .max()
                        .orElseThrow()
                - 1;
        for (Item item : first) {
            List<Context.Block> blocks = new ArrayList<>(item.context().blocks());
            for (int session = 0; session < Math.min(shock, blocks.size() - 1); session++) {
                blocks.set(
                        session,
                        Context.Block.of(
                                Asked.SESSION, new Session(null, List.of(Message.user("Something else entirely.")))));
            }
            items.add(new Item(
                    "q" + item.id(), "q", item.tags(), item.scorer(), item.gold(), new Context(blocks), item.origin()));
        }

        assertThat(dropped(items)).hasSize(4).allMatch(id -> id.startsWith("qp00000-post-shock"));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theSketchAgreesWithTheExactSimilarityAwayFromTheThreshold(Language language) {
        Random random = new Random(3);
        Set<Boolean> seen = new HashSet<>();
        for (Item item : Corpora.full(language).subList(0, 300)) {
            for (Session session : Corpora.sessions(item).stream().limit(1).toList()) {
                String text = session.messages().stream().map(Message::content).collect(Collectors.joining(" "));
                char[] edited = text.toCharArray();
                for (int edits = random.nextInt(text.length() / 15); edits > 0; edits--) {
                    edited[random.nextInt(edited.length)] = '#';
                }
                double exact = jaccard(text, new String(edited));
                if (Math.abs(exact - Repeats.ABOVE) > 0.08) {
                    boolean duplicate =
                            Repeats.any(Repeats.sketch(text), Stream.of(Repeats.sketch(new String(edited))));
                    assertThat(duplicate).as("at %s", exact).isEqualTo(exact > Repeats.ABOVE);
                    seen.add(duplicate);
                }
            }
        }
        assertThat(seen).hasSize(2);
    }

    private static List<String> dropped(List<Item> items) {
        Screen screen = Suites.named("finperma").screen().orElseThrow();
        return items.stream()
                .sorted(Comparator.comparing(Item::id))
                .filter(item -> screen.reject(item).isPresent())
                .map(Item::id)
                .toList();
    }

    private static double jaccard(String one, String other) {
        Set<String> union = grams(one);
        long shared = grams(other).stream().filter(gram -> !union.add(gram)).count();
        return (double) shared / union.size();
    }

    private static Set<String> grams(String text) {
        return IntStream.rangeClosed(5, text.length())
                .mapToObj(end -> text.substring(end - 5, end))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
