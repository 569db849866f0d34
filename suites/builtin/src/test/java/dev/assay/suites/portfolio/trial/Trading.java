package dev.assay.suites.portfolio.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.Suites;
import dev.assay.suites.market.TestMarket;
import dev.assay.suites.portfolio.broker.Refusal;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.Suite;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Plays windows of past data, and keeps what was said. */
record Trading(List<String> prompts, Desk.Course course, Episode.End end) {
    static final Suite SUITE = Suites.named("portfolio");
    static final String HOLD = "{\"orders\": []}";

    /** Each order is "side symbol amount". */
    static String orders(String... orders) {
        return Json.write(Map.of(
                "orders",
                Arrays.stream(orders)
                        .map(order -> order.split(" ", -1))
                        .map(words -> Map.of("side", words[0], "symbol", words[1], "amount", words[2]))
                        .toList()));
    }

    /** Holds once the replies run out. */
    static Trading scripted(TestMarket market, String options, String variant, String... replies) {
        return play(
                market.items("portfolio", "from: 2000-01-01, " + options).get(0),
                TestMarket.variant(variant),
                (context, turn) -> turn < replies.length ? replies[turn] : HOLD);
    }

    static Trading baseline(String name, Item item, Variant variant) {
        Baseline.Trivial baseline =
                (Baseline.Trivial) SUITE.trials().baseline("baseline/" + name).orElseThrow();
        return play(
                item,
                variant,
                (context, turn) -> baseline.rule().reply(context, variant, Episode.seed(item.id(), 0, turn)));
    }

    static Trading play(Item item, Variant variant, BiFunction<Context, Integer, String> subject) {
        List<String> prompts = new ArrayList<>();
        Episode episode = SUITE.trials().episode(item.gold(), variant, null, null);
        Episode.Turn turn = episode.next();
        for (; turn instanceof Episode.Ask ask; turn = episode.next()) {
            prompts.add(text(ask.context(), variant));
            episode.take(Reply.ofRule(subject.apply(ask.context(), prompts.size() - 1)));
        }
        return of(prompts, turn);
    }

    static Trading of(List<String> prompts, Episode.Turn last) {
        assertThat(last).isInstanceOf(Episode.End.class);
        Episode.End end = (Episode.End) last;
        return new Trading(prompts, Json.read(Builds.sent(end.course()), Desk.Course.class), end);
    }

    static String text(Context context, Variant variant) {
        return SUITE.trials().prompt(context, variant).stream()
                .map(Message::content)
                .collect(Collectors.joining("\n\n"));
    }

    Scorer.Score score() {
        return SUITE.scoring().scorer("portfolio").score(end.reply(), end.gold(), Json.object());
    }

    /** Each as "side shares @price fees". */
    List<String> fills() {
        return course.trades().stream()
                .map(trade -> Json.tree(trade.side()).asText() + " " + plain(trade.shares()) + " @"
                        + plain(trade.price()) + " " + plain(trade.fees()))
                .toList();
    }

    List<Refusal.Reason> refusals() {
        return course.refused().stream().map(Refusal::reason).toList();
    }

    Desk.Point last() {
        return course.equity().get(course.equity().size() - 1);
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
