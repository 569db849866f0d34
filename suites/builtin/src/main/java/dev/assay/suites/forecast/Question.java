package dev.assay.suites.forecast;

import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Chart;
import dev.assay.suites.market.Headline;
import dev.assay.suites.market.MarketText;
import dev.assay.suites.market.Setting;
import dev.assay.suites.stage.Context;
import dev.assay.suites.wording.Phrasebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is known at a cutoff.
 *
 * @param target when the next bar closes
 */
record Question(
        Setting setting,
        String target,
        Chart chart,
        @Nullable Chart benchmark,
        List<Headline> headlines) {
    private static final String BLOCK = "question";

    static Question in(Context context, Variant variant) {
        Question whole = context.one(BLOCK, Question.class);
        VariantOptions options = VariantOptions.of(variant);
        List<Headline> headlines = options.showsNews() ? whole.headlines : List.of();
        Chart benchmark = whole.benchmark;
        return options.isMasked()
                ? new Question(
                        whole.setting,
                        "t+1",
                        whole.chart.masked("X"),
                        benchmark == null ? null : benchmark.masked("INDEX"),
                        headlines)
                : new Question(whole.setting, whole.target, whole.chart, benchmark, headlines);
    }

    Context context() {
        return Context.EMPTY.with(Context.Block.of(BLOCK, this));
    }

    String text(boolean masked) {
        MarketText market = new MarketText(setting);
        Phrasebook words = Phrasebook.beside(Question.class, setting.language());
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(words.text(
                "task",
                Map.of(
                        "symbol",
                        chart.symbol(),
                        "market",
                        market.market(),
                        "interval",
                        market.interval(),
                        "target",
                        target)));
        if (masked) {
            paragraphs.add(market.maskNote());
        }
        paragraphs.add(words.text("bars") + "\n" + market.table(chart));
        paragraphs.add(words.text("indicators", Map.of("indicators", market.indicators(chart))));
        if (benchmark != null) {
            paragraphs.add(words.text(
                    "benchmark", Map.of("symbol", benchmark.symbol(), "indicators", market.indicators(benchmark))));
        }
        market.news(headlines).ifPresent(paragraphs::add);
        paragraphs.add(words.text("format"));
        return String.join("\n\n", paragraphs);
    }
}
