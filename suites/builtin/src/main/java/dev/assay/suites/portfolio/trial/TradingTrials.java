package dev.assay.suites.portfolio.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Tape;
import dev.assay.suites.portfolio.plan.VariantOptions;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import dev.assay.suites.stage.TrialStage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public final class TradingTrials implements TrialStage {
    @Override
    public void check(Variant variant) {
        VariantOptions.of(variant).check(variant);
    }

    @Override
    public List<Message> prompt(Context context, Variant variant) {
        return new Prompt(View.in(context)).messages();
    }

    @Override
    public boolean unfolds() {
        return true;
    }

    @Override
    public Episode episode(JsonNode gold, Variant variant, @Nullable JsonNode saved, @Nullable LiveFeed feed) {
        Window window = Json.read(gold, Window.class);
        Tape tape = window.tape();
        return tape == null
                ? new LiveTrading(window, Objects.requireNonNull(feed), VariantOptions.of(variant), saved)
                : new PastTrading(window, tape, VariantOptions.of(variant), saved);
    }

    @Override
    public List<Baseline> baselines() {
        return Strategies.ALL;
    }
}
