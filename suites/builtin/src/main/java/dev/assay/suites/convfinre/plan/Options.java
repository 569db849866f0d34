package dev.assay.suites.convfinre.plan;

import static dev.assay.contracts.BadInput.refuseIf;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Names;
import dev.assay.suites.convfinre.utility.FitMode;
import dev.assay.suites.wording.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A spec's {@code generate}, as it was written. */
record Options(
        @Nullable Long seed,
        @Nullable Integer personas,
        @Nullable Language language,
        @Nullable String narrator,
        @Nullable String prices,
        @Nullable String choices,
        @Nullable FitMode fit,
        @Nullable Integer stocks,
        @Nullable Integer steps,
        @Nullable String benchmark,
        @Nullable List<String> universe) {
    static final String TEMPLATE = "template";

    // An item lists its candidates and refers to each earlier step, and must fit in one record.
    static final int MAX_STOCKS = 1_000;
    static final int MAX_STEPS = 2_500;
    private static final int MAX_PERSONAS = 100_000;
    private static final int MAX_STOCK_STEPS = 250_000;
    private static final int MAX_STOCK_PERSONAS = 10_000_000;

    Options {
        BadInput.requireWithin("personas", personas, 1, MAX_PERSONAS);
        BadInput.requireWithin("stocks", stocks, 2, MAX_STOCKS);
        BadInput.requireWithin("steps", steps, 1, MAX_STEPS);
        if (narrator != null) {
            Names.require("narrator", narrator);
        }
        refuseIf(choices != null && prices == null, "choices need prices: name the prices that the investors saw");
        refuseIf(benchmark != null && prices == null, "benchmark needs prices: the synthetic market has its own index");
        refuseIf(
                choices != null && steps != null,
                "steps is for simulated investors; with choices, each choice is a step");
        refuseIf(
                choices != null && stocks != null,
                "stocks is for simulated investors; with choices, list the candidates under universe");
        if (universe != null) {
            refuseIf(stocks != null, "give universe or stocks, not both");
            refuseIf(benchmark != null, "give universe or benchmark, not both");
            BadInput.requireWithin("the number of tickers in universe", universe.size(), 2, MAX_STOCKS);
            Set<String> seen = new HashSet<>();
            universe.forEach(ticker -> refuseIf(!seen.add(ticker), "universe names '" + ticker + "' twice"));
        }
    }

    /** An investor's steps are made together, and each holds every candidate's closes. */
    static void requireStepsFit(int candidates, int steps) {
        refuseIf(
                (long) candidates * steps > MAX_STOCK_STEPS,
                "with " + candidates + " candidates an investor may have " + MAX_STOCK_STEPS / candidates
                        + " steps, not " + steps);
    }

    /** The plan lists the candidates for each investor, and is made while the caller waits. */
    static void requireInvestorsFit(int candidates, int investors) {
        refuseIf(
                (long) candidates * investors > MAX_STOCK_PERSONAS,
                "with " + candidates + " candidates there may be " + MAX_STOCK_PERSONAS / candidates
                        + " investors, not " + investors);
    }

    long seedOrZero() {
        return Objects.requireNonNullElse(seed, 0L);
    }

    int stocksOrTen() {
        return Objects.requireNonNullElse(stocks, 10);
    }

    Language languageOrEnglish() {
        return Objects.requireNonNullElse(language, Language.EN);
    }

    FitMode fitOrAll() {
        return Objects.requireNonNullElse(fit, FitMode.ALL);
    }

    Optional<String> narratorModel() {
        return Optional.ofNullable(narrator).filter(name -> !name.equals(TEMPLATE));
    }

    /** With the defaults that apply filled in, so that they can be given again. */
    Options filled(Cohort cohort) {
        Integer picked = choices == null && universe == null ? Integer.valueOf(stocksOrTen()) : null;
        return new Options(
                seedOrZero(),
                cohort.members().size(),
                languageOrEnglish(),
                narratorModel().orElse(TEMPLATE),
                prices,
                choices,
                fitOrAll(),
                picked,
                cohort.steps(),
                benchmark,
                universe);
    }
}
