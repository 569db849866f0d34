package dev.assay.suites.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.scorers.ChoiceScorer;
import dev.assay.suites.scorers.ExactScorer;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class RowPlanner implements Planner {
    private static final int ROWS_IN_A_PART = 500;

    /** The seed is the host's: it draws the sample for {@code limit}. */
    record Options(
            String dataset,
            @Nullable String scorer,
            @Nullable Fields fields,
            @Nullable String prompt,
            @Nullable String system,
            @Nullable JsonNode examples,
            @Nullable Integer firstIndex,
            @Nullable Long seed) {
        Options {
            if (firstIndex != null && firstIndex != 0 && firstIndex != 1) {
                throw new BadInput("firstIndex must be 0 or 1, not " + firstIndex);
            }
        }
    }

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Fields named = Objects.requireNonNullElse(options.fields(), Fields.DEFAULTS);
        String usual = named.optionColumns().isEmpty() ? ExactScorer.NAME : ChoiceScorer.NAME;
        String scorer = new RowScoring()
                .scorer(Objects.requireNonNullElse(options.scorer(), usual))
                .name();
        SourceInfo dataset = sources.latest(SourceKind.DATASET, options.dataset());
        List<DatasetRow> first = sources.rows(dataset.ref(), 0, ROWS_IN_A_PART);
        if (first.isEmpty()) {
            throw new BadInput("dataset '" + dataset.name() + "' has no rows");
        }
        Form form =
                new Form(named.withDefaults(first), scorer, options.prompt(), options.system(), options.firstIndex());
        form.check(first);
        Set<SourceRef> used = new LinkedHashSet<>(List.of(dataset.ref()));
        List<Example> examples = generate.hasNonNull("examples")
                ? Example.of(generate.get("examples"), form, sources, used::add)
                : List.of();
        // A bad row among the first is refused now, before anything is stored.
        RowItems.items(first, form, examples);

        List<JsonNode> parts = new ArrayList<>();
        for (long offset = 0; offset < dataset.rows(); offset += ROWS_IN_A_PART) {
            parts.add(Json.tree(new RowRange(dataset.ref(), offset, ROWS_IN_A_PART, form, examples)));
        }
        ObjectNode filled = generate.deepCopy().put("scorer", scorer).set("fields", Json.tree(form.fields()));
        List<String> notes = form.fields().tagColumns().isEmpty() || dataset.rows() <= ScoringStage.MOST_SLICES_OF_A_TAG
                ? List.of()
                : List.of("A tag with more than " + ScoringStage.MOST_SLICES_OF_A_TAG + " values gets no slices.");
        return new Plan(new Manifest(Custom.NAME, filled, List.copyOf(used), false, notes, Map.of()), parts, Set.of());
    }
}
