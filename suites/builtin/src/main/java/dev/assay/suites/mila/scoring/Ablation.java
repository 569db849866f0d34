package dev.assay.suites.mila.scoring;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.Finding;
import dev.assay.suites.mila.evidence.Withheld;
import dev.assay.suites.mila.item.Side;
import dev.assay.suites.mila.item.VariantOptions;
import dev.assay.suites.stage.Contrast;
import dev.assay.suites.stage.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets a variant that withholds a block against the first one of its mode that withholds nothing.
 *
 * @param twin a second variant that withholds nothing, which shows how many answers change by chance
 */
record Ablation(
        Variant variant,
        Withheld block,
        Variant control,
        @Nullable Variant twin) {
    private static final String ACCURACY_CHANGE = "accuracy_change";
    private static final String ACTIVITY_FLIP = "activity_flip";
    private static final String SIDE_FLIP = "side_flip";
    private static final String LIST_FLIP = "list_flip";
    private static final String ANSWER_FLIP = "answer_flip";
    private static final String EXCESS_FLIP = "excess_flip";
    private static final String CITED_SHARE = "cited_share";
    private static final String CITED_FLIP = "cited_flip";
    private static final String UNCITED_FLIP = "uncited_flip";
    private static final String CITATION_GAP = "citation_gap";

    // The numbers that are compared of each trial. Those of the control follow the variant's own.
    private static final int ACTIVITY = 0;
    private static final int SIDE = 1;
    private static final int LISTS = 2;
    private static final int CITES = 3;
    private static final int CONFIDENCE = 4;
    private static final int CONTROL = 5;

    /** Empty unless the variant withholds something, and the run has a control for it. */
    static Optional<Ablation> of(Variant variant, List<Variant> variants) {
        VariantOptions options = VariantOptions.of(variant);
        List<Variant> whole = variants.stream()
                .filter(other -> VariantOptions.of(other).withhold() == null
                        && VariantOptions.of(other).stageWise() == options.stageWise())
                .toList();
        return options.withhold() == null || whole.isEmpty()
                ? Optional.empty()
                : Optional.of(new Ablation(
                        variant, options.withhold(), whole.get(0), whole.size() > 1 ? whole.get(1) : null));
    }

    static String recomputed(Withheld block) {
        return block.recomputed().isEmpty()
                ? "Nothing derives from it, so nothing was recomputed."
                : "Recomputed without it: " + block.recomputed() + ".";
    }

    List<Contrast> contrasts() {
        Predicate<Map<String, String>> tradeDays = tags -> !Side.NONE.word().equals(tags.get(Side.TAG));
        List<Contrast> contrasts = new ArrayList<>(List.of(
                Contrast.difference(ACCURACY_CHANGE, Labels.OCCURRENCE.accuracy(), variant, control),
                Contrast.difference("macro_f1_change", Labels.OCCURRENCE.macroF1(), variant, control),
                mean(ACTIVITY_FLIP, reading -> true, pair -> flip(pair, 0, ACTIVITY)),
                mean(SIDE_FLIP, reading -> true, pair -> flip(pair, 0, SIDE)).covering(tradeDays),
                mean(LIST_FLIP, reading -> true, pair -> flip(pair, 0, LISTS)).covering(tradeDays),
                mean(ANSWER_FLIP, reading -> true, pair -> anyFlip(pair, 0)),
                mean(CITED_SHARE, reading -> true, pair -> pair[CONTROL + CITES]),
                mean(CITED_FLIP, reading -> reading.cites(block), pair -> anyFlip(pair, 0)),
                mean(UNCITED_FLIP, reading -> !reading.cites(block), pair -> anyFlip(pair, 0)),
                Contrast.of(CITATION_GAP, measure(reading -> true), citationGap(), variant, control),
                mean("faithfulness", reading -> reading.cites(block), Ablation::fall)));
        if (twin != null) {
            contrasts.add(Contrast.of(
                    EXCESS_FLIP,
                    measure(reading -> true),
                    Formula.ratio(trio -> anyFlip(trio, 0) - anyFlip(trio, 2 * CONTROL), trio -> 1),
                    variant,
                    control,
                    twin));
        }
        return contrasts;
    }

    List<Finding> findings(Results results) {
        if (results.get(ANSWER_FLIP).isEmpty()) {
            return List.of(results.finding(
                    "ablation",
                    "not-measured",
                    "No day was answered both with " + block.word() + " and without. " + recomputed(block)));
        }
        boolean flips = results.value(ANSWER_FLIP) > 0;
        boolean depends = twin == null ? flips : results.surelyAboveZero(EXCESS_FLIP);
        Finding ablation = flips
                ? results.finding(
                        "ablation",
                        depends ? "depends" : "undetermined",
                        verdict(depends, results) + " Without it, accuracy changes by "
                                + results.difference(ACCURACY_CHANGE) + ", and activity flips on "
                                + results.percent(ACTIVITY_FLIP) + " of days; on trade days, the side on "
                                + results.percent(SIDE_FLIP) + " and the lists on " + results.percent(LIST_FLIP) + ". "
                                + recomputed(block))
                : results.finding(
                        "ablation", "no-flips", "Withholding " + block.word() + " flips nothing. " + recomputed(block));
        return Stream.concat(Stream.of(ablation), citations(results, depends).stream())
                .toList();
    }

    private String verdict(boolean depends, Results results) {
        if (twin == null) {
            return "It depends on " + block.word() + ", unless it varies by chance.";
        }
        return (depends ? "It depends on " : "It is not shown to depend on ") + block.word()
                + ": flips beyond those of asking twice are " + results.difference(EXCESS_FLIP) + ".";
    }

    private Optional<Finding> citations(Results results, boolean depends) {
        if (results.value(CITED_SHARE) == 0) {
            return Optional.of(results.finding(
                            "citation",
                            "uncited",
                            "It never cites " + block.word()
                                    + ", which moves it, directly or through what was recomputed."))
                    .filter(unused -> depends);
        }
        String cites = "It cites " + block.word() + " on " + results.percent(CITED_SHARE) + " of days, ";
        if (!depends || results.value(CITED_FLIP) == 0) {
            return Optional.of(
                    results.finding("citation", "unsupported", cites + "but that is not shown to move those answers."));
        }
        String rates = results.percent(CITED_FLIP) + " of those answers flip without it"
                + (results.get(UNCITED_FLIP).isEmpty()
                        ? "."
                        : ", against " + results.percent(UNCITED_FLIP) + " of the others.");
        return Optional.of(
                results.get(UNCITED_FLIP).isEmpty() || results.surelyAboveZero(CITATION_GAP)
                        ? results.finding("citation", "supported", cites + "and it does move them: " + rates)
                        : results.finding(
                                "citation",
                                "undetermined",
                                cites + "but citing it is not shown to tell when it matters: " + rates));
    }

    /** The share of flips where the control cites the block, less that where it does not. */
    private static Formula citationGap() {
        Formula flips = Formula.ratio(pair -> anyFlip(pair, 0), pair -> 1);
        return Formula.change(flips, (pair, tags) -> pair[CONTROL + CITES] == 1);
    }

    private Contrast mean(String name, Predicate<Reading> ofControl, ToDoubleFunction<double[]> value) {
        return Contrast.of(name, measure(ofControl), Formula.ratio(value, pair -> 1), variant, control);
    }

    /** Leaves out the days on which the control's answer fails the test. */
    private Contrast.Measure measure(Predicate<Reading> ofControl) {
        return (scores, tree) -> Optional.ofNullable(tree)
                .map(given -> Json.read(given, Reading.class))
                .filter(reading -> reading.withheld() != null || ofControl.test(reading))
                .map(reading -> new double[] {
                    reading.activity(),
                    reading.side(),
                    (double) reading.lists(),
                    reading.cites(block) ? 1 : 0,
                    Objects.requireNonNullElse(reading.confidence(), Double.NaN)
                });
    }

    /** Whether the trial whose numbers begin at this place differs from the control. */
    private static double flip(double[] trials, int start, int number) {
        return trials[start + number] == trials[CONTROL + number] ? 0 : 1;
    }

    private static double anyFlip(double[] trials, int start) {
        return Math.min(1, flip(trials, start, ACTIVITY) + flip(trials, start, SIDE) + flip(trials, start, LISTS));
    }

    /** How far the chance given to the control's choice falls. Without two confidences, whether the answer flips. */
    private static double fall(double[] pair) {
        double fall =
                pair[CONTROL + CONFIDENCE] - (flip(pair, 0, ACTIVITY) == 0 ? pair[CONFIDENCE] : 1 - pair[CONFIDENCE]);
        return Double.isNaN(fall) ? anyFlip(pair, 0) : fall;
    }
}
