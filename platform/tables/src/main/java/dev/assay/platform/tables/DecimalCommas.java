package dev.assay.platform.tables;

import dev.assay.platform.tables.Numbers.Mark;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives the figures in a table of text a decimal point, since only the whole file can tell what 2,125 means. Signs,
 * currencies and units stay as they are, and so does a figure within a sentence.
 */
final class DecimalCommas {
    private static final Pattern FIGURE = Pattern.compile(
            "((?:[-+−(\\h]|[A-Z]{0,3}\\p{Sc}|[A-Z]{3}){0,6})(\\d(?:[\\d.,'’\\h]{0,60}\\d)?)(\\D{0,20})");

    /** Outside a semicolon file, these are more likely two choices, years or codes than one number. */
    private static final Pattern PAIR = Pattern.compile("0,\\d|[1-9]\\d?,\\d{1,2}|\\d{4,},\\d{4,}");

    private static final Pattern LIST = Pattern.compile("\\d+(,\\h?\\d+)+");

    private final InputFile file;
    private final boolean semicolons;
    private final Consumer<Consumer<Cell>> cells;

    /** The marks that each column's figures of one meaning use. */
    private final Map<String, Set<Mark>> marks = new HashMap<>();

    /** The columns that hold a list such as 1,2,3, in which 1,3 is one too. */
    private final Set<String> lists = new HashSet<>();

    /** The columns that hold such a pair. */
    private final Set<String> pairs = new HashSet<>();

    /** Whether a figure shows that commas group digits, as 1,234.5 does. */
    private boolean grouped;

    private boolean surveyed;

    record Cell(Origin origin, String column, String text) {}

    /** {@code cells} goes over the table, which is needed only if a figure is in doubt. */
    DecimalCommas(InputFile file, char separator, Consumer<Consumer<Cell>> cells) {
        this.file = file;
        this.semicolons = separator == ';';
        this.cells = cells;
    }

    String withPoint(Cell cell) {
        // Most cells have neither a comma nor a point that could group digits, and are spared the patterns.
        int point = cell.text().indexOf('.');
        if (cell.text().indexOf(',') < 0
                && (point < 0 || point + 3 >= cell.text().length())) {
            return cell.text();
        }
        Matcher figure = FIGURE.matcher(cell.text());
        if (!figure.matches()) {
            return cell.text();
        }
        Map<Mark, BigDecimal> readings = readings(figure);
        BigDecimal withComma = readings.get(Mark.COMMA);
        BigDecimal withPoint = readings.get(Mark.POINT);
        if (withComma == null || (withPoint != null && withPoint.compareTo(withComma) == 0)) {
            return cell.text();
        }
        survey();
        if (lists.contains(cell.column()) || !usesComma(cell, figure.group(2), readings)) {
            return cell.text();
        }
        file.remark("decimal commas read in " + Origin.quote(cell.column()));
        return figure.group(1) + withComma.toPlainString() + figure.group(3);
    }

    /** The column decides, and failing that a semicolon file's other columns do. */
    private boolean usesComma(Cell cell, String digits, Map<Mark, BigDecimal> readings) {
        Set<Mark> used = EnumSet.noneOf(Mark.class);
        used.addAll(marks.getOrDefault(cell.column(), Set.of()));
        if (semicolons && used.isEmpty()) {
            marks.values().forEach(used::addAll);
        }
        if (readings.size() == 1) {
            return used.contains(Mark.COMMA);
        }
        boolean hasComma = digits.contains(",");
        // A workbook's numbers are shown with a point, whatever its text cells have.
        if (used.equals(Set.of(Mark.COMMA)) && (hasComma || !file.isWorkbook())) {
            return true;
        }
        // Semicolons are what a spreadsheet saves where the comma is decimal, so a point elsewhere proves little.
        boolean doubtful = semicolons
                ? !used.equals(Set.of(Mark.POINT)) || (hasComma && !grouped)
                : used.contains(Mark.COMMA) || (used.isEmpty() && pairs.contains(cell.column()));
        if (doubtful) {
            throw Numbers.NOTATION.ambiguous(cell.origin(), cell.column(), digits, readings);
        }
        return false;
    }

    private void survey() {
        if (surveyed) {
            return;
        }
        surveyed = true;
        cells.accept(cell -> {
            Matcher figure = FIGURE.matcher(cell.text());
            if (!figure.matches()) {
                return;
            }
            String digits = figure.group(2);
            Set<Mark> possible = readings(figure).keySet();
            boolean hasComma = digits.contains(",");
            if (possible.isEmpty() && LIST.matcher(digits).matches()) {
                lists.add(cell.column());
            } else if (!semicolons
                    && !figure.group(1).matches(".*[-+−].*")
                    && PAIR.matcher(digits).matches()) {
                pairs.add(cell.column());
            } else if (possible.size() == 1 && (semicolons || hasComma || possible.contains(Mark.POINT))) {
                marks.computeIfAbsent(cell.column(), unused -> EnumSet.noneOf(Mark.class))
                        .addAll(possible);
                grouped |= hasComma && possible.contains(Mark.POINT);
            }
        });
        marks.keySet().removeAll(lists);
    }

    private static Map<Mark, BigDecimal> readings(Matcher figure) {
        return Numbers.NOTATION.readings(Texts.plain(figure.group(2)));
    }
}
