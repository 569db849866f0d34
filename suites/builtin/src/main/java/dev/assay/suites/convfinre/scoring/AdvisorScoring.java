package dev.assay.suites.convfinre.scoring;

import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.convfinre.item.Decision;
import dev.assay.suites.convfinre.trial.VariantOptions;
import dev.assay.suites.stage.Contrast;
import dev.assay.suites.stage.Formula;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The four views, and preference discovery: what an advisor gains from the history. */
public final class AdvisorScoring implements ScoringStage {
    @Override
    public List<Scorer> scorers() {
        return List.of(new FourViewsScorer());
    }

    @Override
    public List<MetricDefinition> metrics() {
        return FourViewsScorer.METRICS;
    }

    /** Even a random ranking has a high uNDCG, so its differences are small. */
    @Override
    public double margin() {
        return 0.01;
    }

    @Override
    public List<Contrast> contrasts(List<Variant> variants) {
        return variants.stream()
                .filter(variant -> !VariantOptions.hasHistory(variant))
                .limit(1)
                .flatMap(blind -> variants.stream()
                        .filter(VariantOptions::hasHistory)
                        .map(variant -> Contrast.of(
                                        "history_gain", FourViewsScorer.UNDCG, Formula.DIFFERENCE, variant, blind)
                                .slicedBy(Decision.STEP_TAG)
                                .readAs(AdvisorScoring::advisorType)))
                .toList();
    }

    private static Optional<Finding> advisorType(Metric gain) {
        Double value = gain.value();
        Double low = gain.low();
        Double high = gain.high();
        if (value == null || low == null || high == null) {
            return Optional.empty();
        }
        String type = low > 0 ? "adaptive-advisor" : high < 0 ? "behavioral-overfitter" : "transaction-driven-analyst";
        String effect = low > 0 ? "raises" : high < 0 ? "lowers" : "makes no clear difference to";
        String text = String.format(
                Locale.ROOT,
                "History %s the undcg of %s (%+.4f, 95%% interval %+.4f to %+.4f), so its type is %s.",
                effect,
                gain.subject(),
                value,
                low,
                high,
                type);
        return Optional.of(new Finding(gain.subject(), gain.variant(), "advisor_type", type, text));
    }
}
