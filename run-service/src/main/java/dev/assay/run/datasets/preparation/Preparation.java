package dev.assay.run.datasets.preparation;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.ReviewRow;
import dev.assay.platform.tables.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an import does to real questions: it masks, drops near-duplicates, merges reviews and groups, in that order. */
public final class Preparation {
    private final Consumer<Consumer<Row>> files;
    private final Columns columns;
    private final List<Step> steps = new ArrayList<>();
    private final List<Step> beforeReviews;
    private final Reviews reviews;

    /**
     * What the user asked for.
     *
     * @param inputs the columns that make up the question; none stands for the usual one
     * @param terms lists of names and terms to mask. They imply {@code mask}
     * @param dedupe the similarity from which a question is a near-duplicate
     */
    public record Options(
            List<String> inputs,
            @Nullable String target,
            boolean mask,
            List<InputFile> terms,
            @Nullable Double dedupe,
            List<InputFile> reviews,
            @Nullable Integer groups) {
        public List<String> namedColumns() {
            return Stream.concat(inputs.stream(), Stream.ofNullable(target)).toList();
        }

        public Options {
            BadInput.requireWithin("dedupe", dedupe, 0.5, 1);
            BadInput.requireWithin("groups", groups, 2, Groups.MOST);
        }
    }

    /** It reads the files as often as its steps need, so it blocks. */
    public Preparation(Options options, Consumer<Consumer<Row>> files) {
        this.files = files;
        columns = new Columns(options.inputs().isEmpty() ? List.of("input") : options.inputs(), options.target());
        Masking masking =
                options.mask() || !options.terms().isEmpty() ? new Masking(OwnTerms.read(options.terms())) : null;
        reviews = new Reviews(columns, options.reviews(), masking == null ? row -> {} : masking::maskEdited);
        if (masking != null) {
            add(masking);
        }
        if (options.dedupe() != null) {
            add(new NearDuplicates(columns, options.dedupe()));
        }
        beforeReviews = List.copyOf(steps);
        if (!options.reviews().isEmpty()) {
            add(reviews);
        }
        if (options.groups() != null) {
            add(new Groups(columns, options.groups()));
        }
    }

    public void forEach(Consumer<Row> kept) {
        through(steps, kept);
    }

    /** The rows that reviews have not decided, which is all of them until there are reviews. */
    public List<ReviewRow> sheet() {
        return reviews.undecided(rows -> through(beforeReviews, rows));
    }

    /** Empty, or clauses that follow the count of rows. */
    public String summary() {
        return steps.stream().map(step -> "; " + step.summary()).collect(Collectors.joining());
    }

    private void add(Step step) {
        step.survey(this::forEach);
        steps.add(step);
    }

    private void through(List<Step> some, Consumer<Row> kept) {
        files.accept(row -> {
            if (some.stream().allMatch(step -> step.prepare(row))) {
                kept.accept(row);
            }
        });
    }
}
