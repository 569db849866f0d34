package dev.assay.suites.convfinre.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.persona.InvestorPart;
import dev.assay.suites.stage.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Splits a build into one part for each investor. */
public final class InvestorPlanner implements Planner {
    private final String suite;

    public InvestorPlanner(String suite) {
        this.suite = suite;
    }

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Listing listing = Listing.of(options, sources);
        SourceInfo real = options.choices() == null ? null : sources.latest(SourceKind.CHOICES, options.choices());
        SourceRef choices = real == null ? null : real.ref();
        Cohort cohort = real == null
                ? SimulatedCohort.of(options, listing, sources)
                : RealCohort.of(real, options.personas(), listing, sources);

        List<JsonNode> parts = new ArrayList<>();
        for (Cohort.Member member : cohort.members()) {
            parts.add(Json.tree(new InvestorPart(
                    member.name(),
                    parts.size(),
                    choices,
                    member.prices(),
                    member.tickers(),
                    member.from(),
                    member.to(),
                    options.seedOrZero(),
                    options.fitOrAll(),
                    options.languageOrEnglish(),
                    options.narratorModel().orElse(null))));
        }
        boolean syntheticPrices = listing.prices().syntheticSeed().isPresent();
        Manifest manifest = new Manifest(
                suite,
                Json.tree(options.filled(cohort)),
                choices == null ? List.of(listing.prices()) : List.of(listing.prices(), choices),
                syntheticPrices || choices == null,
                notes(options, cohort, syntheticPrices),
                Map.of());
        return new Plan(manifest, parts, options.narratorModel().map(Set::of).orElse(Set.of()));
    }

    private static List<String> notes(Options options, Cohort cohort, boolean syntheticPrices) {
        List<String> notes = new ArrayList<>();
        if (syntheticPrices) {
            notes.add("The stocks and their prices are synthetic. Each investor has a market of their own.");
        } else {
            notes.add("The investors share one market. Intervals allow for other investors in that market, and not for"
                    + " other stocks or dates, on which scores can lie well outside them.");
        }
        notes.addAll(cohort.notes());
        int gaps = cohort.gaps();
        if (gaps > 0) {
            notes.add("Windows skip the days on which some candidate has no close (" + gaps + " in all).");
        }
        notes.add(
                switch (options.fitOrAll()) {
                    case ALL ->
                        "Utility is fitted on all of an investor's choices, as in the paper (fit: all). That looks ahead: later choices shape the gold and the experts' advice.";
                    case PAST ->
                        "Each step's utility is fitted on earlier choices alone (fit: past). Nothing looks ahead, but the gold differs from the paper's, and baseline/past-only-utility reproduces it when given the history.";
                });
        notes.add(options.narratorModel()
                        .map(model -> "Dialogues were written by " + model
                                + ", or by template where its text failed the checks")
                        .orElse("Dialogues come from templates")
                + ", so models' scores are not comparable with the paper's.");
        return notes;
    }
}
