package dev.assay.run.ratings;

import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import dev.assay.suites.stage.RatedScorer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads sheets that people have filled in. */
final class SheetFiles {
    /** Keeps a spreadsheet from taking an id for a number. */
    static final String ID_PREFIX = "t-";

    static final int MOST_TRIALS = 2_000;

    private static final Field TRIAL = Field.required("trial");
    private static final Field RATER = Field.optional("rater");

    record Mark(Origin origin, String trial, String rater, String criterion, int value) {}

    private SheetFiles() {}

    /** An empty cell is no rating. A row that names no rater has the file's name as one. */
    static List<Mark> read(List<InputFile> files, List<String> criteria) {
        List<Field> columns = criteria.stream().map(Field::required).toList();
        Map<List<String>, Mark> marks = new LinkedHashMap<>();
        for (InputFile file : files) {
            TableFile.open(
                            file,
                            Stream.concat(Stream.of(TRIAL, RATER), columns.stream())
                                    .toArray(Field[]::new))
                    .forEach(row -> {
                        for (Field column : columns) {
                            mark(file, row, column).ifPresent(mark -> {
                                Mark earlier =
                                        marks.putIfAbsent(List.of(mark.trial(), mark.rater(), mark.criterion()), mark);
                                if (earlier != null && earlier.value() != mark.value()) {
                                    throw row.origin()
                                            .refuse("rater " + Origin.quote(mark.rater()) + " gives this trial another "
                                                    + mark.criterion() + " in " + earlier.origin()
                                                    + "; keep one, or name the raters");
                                }
                            });
                        }
                    });
        }
        if (marks.isEmpty()) {
            throw new BadInput("no rating is filled in; put a number from " + RatedScorer.LOWEST + " to "
                    + RatedScorer.HIGHEST + " under " + String.join(", ", criteria));
        }
        if (marks.values().stream().map(Mark::trial).distinct().count() > MOST_TRIALS) {
            throw new BadInput(
                    "one import may rate at most " + MOST_TRIALS + " trials; import the sheets one at a time");
        }
        return List.copyOf(marks.values());
    }

    private static Optional<Mark> mark(InputFile file, Values row, Field column) {
        return Optional.ofNullable(row.optionalNumber(column)).map(value -> {
            if (value.stripTrailingZeros().scale() > 0
                    || value.doubleValue() < RatedScorer.LOWEST
                    || value.doubleValue() > RatedScorer.HIGHEST) {
                throw row.origin()
                        .refuse(column.name() + " must be a whole number from " + RatedScorer.LOWEST + " to "
                                + RatedScorer.HIGHEST + ", not " + Origin.quote(row.text(column)));
            }
            return new Mark(
                    row.origin(),
                    Texts.key(row.origin(), "the trial", row.requiredText(TRIAL))
                            .replaceFirst("^" + ID_PREFIX, ""),
                    Texts.key(row.origin(), "the rater", row.text(RATER).isEmpty() ? file.stem() : row.text(RATER)),
                    column.name(),
                    value.intValue());
        });
    }
}
