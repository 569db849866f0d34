package dev.assay.suites.custom;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.suites.scorers.ChoiceScorer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a row is put into words. */
record Form(
        Fields fields,
        String scorer,
        @Nullable String prompt,
        @Nullable String system,
        @Nullable Integer firstIndex) {
    static final String INPUT = "input";
    private static final String OPTIONS = "options";

    /** Refuses a template that names no column of these rows, or that would show the target. */
    void check(List<DatasetRow> rows) {
        if (usesInput()) {
            Fields.require("generate.fields.input", fields.inputColumn(), rows);
        }
        fields.check(rows);
        if (fields.optionColumns().isEmpty() && firstIndex != null) {
            throw new BadInput("generate.firstIndex goes with generate.fields.options");
        }
        if (!fields.optionColumns().isEmpty() && !scorer.equals(ChoiceScorer.NAME)) {
            throw new BadInput("generate.fields.options goes with the scorer choice, not " + scorer);
        }
        if (prompt != null && places(prompt).isEmpty()) {
            throw new BadInput("generate.prompt would be the same for every row; name a column in it, as in {{input}}");
        }
        checkColumns("generate.prompt", places(prompt).stream().filter(place -> !isOwn(place)), rows);
        checkColumns("generate.system", places(system).stream(), rows);
        if (usesInput()) {
            checkColumns("generate.fields.input", Stream.of(fields.inputColumn()), rows);
        }
    }

    Question question(Cells cells) {
        Question input = usesInput() ? Question.in(cells, fields.inputColumn()) : new Question(List.of(), "");
        Optional<String> listing = options(cells).map(Lettered::listing);
        String text = prompt == null
                ? input.text()
                : new Template(prompt).fill(place -> {
                    if (!isOwn(place)) {
                        return cells.written(place);
                    }
                    return place.equals(OPTIONS) ? listing.orElseThrow() : input.text();
                });
        return new Question(
                input.earlier(),
                listing.isPresent() && !places(prompt).contains(OPTIONS) ? text + "\n\n" + listing.get() : text);
    }

    Optional<String> system(Cells cells) {
        return Optional.ofNullable(system).map(text -> new Template(text).fill(cells::written));
    }

    Optional<Lettered> options(Cells cells) {
        return fields.optionColumns().isEmpty()
                ? Optional.empty()
                : Optional.of(Lettered.in(cells, fields.optionColumns()));
    }

    /** As text: a list as JSON, and an option as its letter. */
    String target(Cells cells) {
        String column = fields.targetColumn();
        String target = RowScoring.LISTS.contains(scorer) && cells.value(column).isArray()
                ? cells.written(column)
                : cells.required(column);
        return options(cells)
                .map(options -> options.letterOf(cells, target, firstIndex))
                .orElse(target);
    }

    private boolean usesInput() {
        return prompt == null || places(prompt).stream().anyMatch(this::isInput);
    }

    private boolean isInput(String place) {
        return place.equals(INPUT) || DatasetRow.isSameColumn(place, fields.inputColumn());
    }

    /** Whether the prompt's place stands for the input or the options, and not for a column as it is. */
    private boolean isOwn(String place) {
        return isInput(place)
                || (place.equals(OPTIONS) && !fields.optionColumns().isEmpty());
    }

    private void checkColumns(String place, Stream<String> columns, List<DatasetRow> rows) {
        columns.forEach(column -> {
            Fields.require(place, column, rows);
            if (DatasetRow.isSameColumn(column, fields.targetColumn())) {
                throw new BadInput(place + " would show the subject its target, '" + column + "'");
            }
        });
    }

    private static List<String> places(@Nullable String template) {
        return template == null ? List.of() : new Template(template).places();
    }
}
