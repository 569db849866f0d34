package dev.assay.run.datasets.preparation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.ReviewRow;
import dev.assay.platform.tables.InputFile;
import dev.assay.run.datasets.preparation.Review.Mark;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Merges review sheets. What the first two agree on stands, a third decides the rest, and an undecided row is left out. */
final class Reviews implements Step {
    private static final long MOST_SHEET_CHARACTERS = 20_000_000;

    private final Columns columns;
    private final List<Map<String, Review>> sheets;
    private final Consumer<Row> afterFix;
    private final Map<Mark, Integer> counts = new EnumMap<>(Mark.class);

    Reviews(Columns columns, List<InputFile> files, Consumer<Row> afterFix) {
        if (files.size() == 1 || files.size() > 3) {
            throw new BadInput("reviews takes the sheets of two reviewers, and then a third's if there is one, not "
                    + files.size());
        }
        this.columns = columns;
        this.sheets = files.stream().map(Review::read).toList();
        this.afterFix = afterFix;
    }

    @Override
    public void survey(Consumer<Consumer<Row>> rows) {
        Set<String> reviewed = new HashSet<>();
        rows.accept(row -> {
            String key = key(row);
            if (!reviewsOf(key).isEmpty()) {
                reviewed.add(key);
            }
            counts.merge(verdict(key).map(Review::mark).orElse(Mark.NONE), 1, Integer::sum);
        });
        sheets.forEach(sheet -> sheet.forEach((key, review) -> {
            if (!reviewed.contains(key)) {
                throw review.origin()
                        .refuse(
                                "no row has this key; import the files that the sheet was made from, with the same options");
            }
        }));
    }

    @Override
    public boolean prepare(Row row) {
        Review review = verdict(key(row)).orElse(null);
        if (review != null && review.mark() == Mark.FIX) {
            if (!review.fixedInput().isEmpty() && columns.inputs().size() > 1) {
                throw review.origin()
                        .refuse("an input of several columns can't be fixed in a sheet; mend it in its file");
            }
            fix(row, columns.inputs().get(0), review.fixedInput(), review);
            fix(row, columns.targetColumn(row), review.fixedTarget(), review);
            afterFix.accept(row);
        }
        return review != null && review.mark() != Mark.REJECT;
    }

    @Override
    public String summary() {
        return "reviews accepted %d, fixed %d, rejected %d and left %d undecided"
                .formatted(count(Mark.ACCEPT), count(Mark.FIX), count(Mark.REJECT), count(Mark.NONE));
    }

    List<ReviewRow> undecided(Consumer<Consumer<Row>> rows) {
        List<ReviewRow> open = new ArrayList<>();
        AtomicLong characters = new AtomicLong();
        rows.accept(row -> {
            String key = key(row);
            if (verdict(key).isEmpty()) {
                List<String> marks = sheets.stream()
                        .limit(2)
                        .map(sheet -> Optional.ofNullable(sheet.get(key))
                                .map(Review::describe)
                                .orElse("no mark"))
                        .toList();
                open.add(new ReviewRow(key, row.fixId(), columns.questionOf(row), columns.targetOf(row), marks));
                if (characters.addAndGet(Json.write(open.get(open.size() - 1)).length()) > MOST_SHEET_CHARACTERS) {
                    throw row.origin()
                            .refuse("a review sheet holds at most " + MOST_SHEET_CHARACTERS
                                    + " characters; split the files here");
                }
            }
        });
        return open;
    }

    /** It covers what the reviewer saw, so a mark can't pass to a changed row. Its letter keeps it text in a spreadsheet. */
    private String key(Row row) {
        return "k%016x".formatted(Ids.seed(row.fixId(), columns.questionOf(row), columns.targetOf(row)));
    }

    private List<Review> reviewsOf(String key) {
        return sheets.stream()
                .filter(sheet -> sheet.containsKey(key))
                .map(sheet -> sheet.get(key))
                .toList();
    }

    private Optional<Review> verdict(String key) {
        return marked(0, key)
                .filter(first -> marked(1, key).filter(first::agreesWith).isPresent())
                .or(() -> marked(2, key));
    }

    private Optional<Review> marked(int sheet, String key) {
        return sheet < sheets.size()
                ? Optional.ofNullable(sheets.get(sheet).get(key)).filter(review -> review.mark() != Mark.NONE)
                : Optional.empty();
    }

    private int count(Mark mark) {
        return counts.getOrDefault(mark, 0);
    }

    private static void fix(Row row, String column, String text, Review review) {
        if (text.isEmpty()) {
            return;
        }
        try {
            row.set(
                    column,
                    row.get(column).isContainerNode() ? Json.read(text, JsonNode.class) : TextNode.valueOf(text));
        } catch (IllegalArgumentException notJson) {
            throw review.origin().refuse("'" + column + "' is a list or a mapping, so its fixed text must be JSON");
        }
    }
}
