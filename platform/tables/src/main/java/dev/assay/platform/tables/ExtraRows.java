package dev.assay.platform.tables;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the rows that people add to a table from its data. */
final class ExtraRows {
    private static final Pattern TOTAL = Pattern.compile("(?:(?i:(?:grand )?totals?)|Sum|Summe|Gesamt|合计|总计|汇总)[:：]?");
    private static final Pattern FIGURE = Pattern.compile("[^\\p{L}]*");
    private static final Pattern UNIT = Pattern.compile(
            "[(\\[（][\\p{L}\\p{Sc}%/ .-]{1,20}[)\\]）]|[-–%]|\\p{Sc}|USD|CNY|RMB|EUR|GBP|(?i:shares|units|yyyy.mm.dd)|[万亿]?[元股手]");

    private ExtraRows() {}

    /** A word for a total, and then only figures. */
    static boolean isTotals(List<String> cells) {
        int first = 0;
        while (Texts.isBlank(cells.get(first))) {
            first++;
        }
        return TOTAL.matcher(Texts.strip(cells.get(first))).matches()
                && cells.stream().skip(first + 1L).allMatch(FIGURE.asMatchPredicate());
    }

    static boolean isUnits(List<String> cells) {
        return cells.stream()
                .map(Texts::strip)
                .allMatch(cell -> cell.isEmpty() || UNIT.matcher(cell).matches());
    }
}
