package dev.assay.suites.mila.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.mila.evidence.Days;
import dev.assay.suites.stage.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Splits a build into parts of one investor and at most a year, so that a long log takes no more memory than a short one. */
public record DaysPlanner(String suite) implements Planner {
    private static final int DAYS_A_PART = 260;

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Logs logs = Logs.of(options, sources);
        List<Logs.Span> investors = logs.investors(options.personas(), sources);
        logs.requireNoSplits(investors, sources);
        List<JsonNode> parts = new ArrayList<>();
        for (Logs.Span span : investors) {
            int days = Days.between(span.first(), span.last());
            for (int from = 1; from <= days; from += DAYS_A_PART) {
                parts.add(Json.tree(new DaysPart(
                        logs,
                        span,
                        Days.plus(span.first(), from),
                        Days.plus(span.first(), Math.min(days, from + DAYS_A_PART - 1)))));
            }
        }
        if (parts.isEmpty()) {
            throw new BadInput("trades '" + options.trades()
                    + "' has no day to predict; an investor needs records on at least two trading days");
        }
        Manifest manifest = new Manifest(
                suite,
                Json.tree(options.filled()),
                Stream.of(logs.trades(), logs.prices()).filter(Objects::nonNull).toList(),
                logs.isSynthetic(),
                notes(logs, investors, sources),
                Map.of());
        return new Plan(manifest, parts, Set.of());
    }

    private static List<String> notes(Logs logs, List<Logs.Span> investors, SourceReader sources) {
        List<String> notes = new ArrayList<>(logs.notes());
        if (logs.trades() != null) {
            int assets = sources.assets(logs.trades()).size();
            int unpriced = assets - logs.priced(sources).size();
            if (logs.prices() != null && unpriced == assets && assets > 0) {
                throw new BadInput("prices '" + logs.prices().name() + "' has none of the assets of trades '"
                        + logs.trades().name() + "'");
            }
            if (unpriced > 0) {
                notes.add("Of the " + assets + " assets, " + unpriced
                        + " have no market prices, and are valued at the investor's own last trade.");
            }
            if (logs.prices() != null) {
                notes.add(
                        "Prices and quantities are taken as they are. A split that they don't allow for distorts returns, scales and the replay.");
            }
        }
        long oneDay = investors.stream()
                .filter(span -> span.first().equals(span.last()))
                .count();
        if (oneDay > 0) {
            notes.add("Investors whose records are all of one day have no items (" + oneDay + " in all).");
        }
        notes.add("The paper's data and prompts are not public, so scores are not comparable with its figures.");
        return notes;
    }
}
