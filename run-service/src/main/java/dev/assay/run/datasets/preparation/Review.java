package dev.assay.run.datasets.preparation;

import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Texts;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** One line of a review sheet. A fixed text that is empty leaves the row's as it is. */
record Review(Origin origin, Mark mark, String fixedInput, String fixedTarget, String note) {
    private static final Field KEY = Field.required("key");
    private static final Field MARK = Field.required("mark");
    private static final Field FIXED_INPUT = Field.optional("fixed_input");
    private static final Field FIXED_TARGET = Field.optional("fixed_target");
    private static final Field NOTE = Field.optional("note");

    enum Mark {
        NONE,
        ACCEPT,
        FIX,
        REJECT
    }

    Review {
        boolean fixes = !fixedInput.isEmpty() || !fixedTarget.isEmpty();
        if (fixes != (mark == Mark.FIX)) {
            throw origin.refuse(
                    fixes
                            ? "the row has a fixed text, and its mark is not fix"
                            : "the mark is fix, and fixed_input and fixed_target are both empty; write the new text there");
        }
    }

    /** A sheet's lines, by their keys. */
    static Map<String, Review> read(InputFile sheet) {
        Map<String, Review> reviews = new LinkedHashMap<>();
        TableFile table = TableFile.openAsShown(sheet, KEY, MARK, FIXED_INPUT, FIXED_TARGET, NOTE);
        table.forEach(line -> {
            Review review = new Review(
                    line.origin(), mark(line), text(line, FIXED_INPUT), text(line, FIXED_TARGET), text(line, NOTE));
            Review earlier = reviews.put(line.requiredText(KEY).toLowerCase(Locale.ROOT), review);
            if (earlier != null) {
                throw line.origin()
                        .refuse("the key is also that of line "
                                + earlier.origin().line() + "; keep one");
            }
        });
        return reviews;
    }

    boolean agreesWith(Review other) {
        return mark == other.mark && fixedInput.equals(other.fixedInput) && fixedTarget.equals(other.fixedTarget);
    }

    /** As a third reviewer is shown it. */
    String describe() {
        return (mark == Mark.NONE ? "no mark" : mark.name().toLowerCase(Locale.ROOT))
                + (fixedInput.isEmpty() ? "" : "; input: " + fixedInput)
                + (fixedTarget.isEmpty() ? "" : "; target: " + fixedTarget)
                + (note.isEmpty() ? "" : "; note: " + note);
    }

    private static String text(TableFile.Line line, Field field) {
        return Texts.strip(line.text(field).replace("\r\n", "\n"));
    }

    private static Mark mark(TableFile.Line line) {
        return switch (line.text(MARK).toLowerCase(Locale.ROOT)) {
            case "" -> Mark.NONE;
            case "accept", "accepted", "接受", "通过" -> Mark.ACCEPT;
            case "fix", "fixed", "修改" -> Mark.FIX;
            case "reject", "rejected", "拒绝" -> Mark.REJECT;
            default ->
                throw line.origin()
                        .refuse("the mark " + Origin.quote(line.text(MARK)) + " is not accept, fix or reject");
        };
    }
}
