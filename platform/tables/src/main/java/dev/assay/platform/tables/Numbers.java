package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers with a decimal point or comma, grouped digits, an exponent, a currency sign or a scale (1.43B). */
final class Numbers implements Notation<Numbers.Mark, BigDecimal> {
    static final Numbers NOTATION = new Numbers();

    private static final int LONGEST = 100;
    private static final Pattern CURRENCY = Pattern.compile("(?:US|CN)?\\p{Sc}|USD|CNY|RMB|EUR|GBP|元");

    private static final Map<Character, Integer> SCALES = Map.of('K', 3, '万', 4, 'M', 6, '亿', 8, 'B', 9);

    /** The decimal mark. */
    enum Mark {
        POINT('.', ','),
        COMMA(',', '.');

        private final Pattern form;

        Mark(char decimal, char grouping) {
            String group = "[" + grouping + " '’]";
            // Groups of two are Indian: 12,34,567.
            String grouped =
                    "[1-9]\\d{0,2}(?:" + group + "\\d{3})+|[1-9]\\d?(?:" + group + "\\d{2})+" + group + "\\d{3}";
            this.form = Pattern.compile("([-+]?) ?(?=[" + decimal + "]?\\d)(?:(" + grouped + ")(?![eE])|(\\d*))(?:["
                    + decimal + "](\\d*))?([eE][-+]?\\d{1,2})?");
        }
    }

    private Numbers() {}

    @Override
    public Map<Mark, BigDecimal> readings(String text) {
        if (text.length() > LONGEST) {
            return Map.of();
        }
        int point = text.indexOf('.');
        if (point != 0
                && Texts.all(text, c -> c == '.' || (c >= '0' && c <= '9'))
                && point == text.lastIndexOf('.')
                && !text.isEmpty()) {
            return plain(text, point);
        }
        Map<Mark, BigDecimal> readings = new EnumMap<>(Mark.class);
        String bare = CURRENCY.matcher(text).replaceFirst("").strip().replace('−', '-');
        if (bare.startsWith("(") && bare.endsWith(")")) {
            bare = "-" + bare.substring(1, bare.length() - 1);
        } else if (bare.endsWith("-")) {
            bare = "-" + bare.substring(0, bare.length() - 1).strip();
        }
        int scale = bare.isEmpty() ? 0 : SCALES.getOrDefault(bare.charAt(bare.length() - 1), 0);
        if (scale > 0) {
            bare = bare.substring(0, bare.length() - 1).strip();
        }
        for (Mark mark : Mark.values()) {
            Matcher number = mark.form.matcher(bare);
            if (number.matches()) {
                String whole = number.group(2) == null
                        ? number.group(3)
                        : number.group(2).replaceAll("\\D", "");
                readings.put(
                        mark,
                        new BigDecimal(number.group(1) + whole + "." + Objects.toString(number.group(4), "")
                                        + Objects.toString(number.group(5), ""))
                                .scaleByPowerOfTen(scale));
            }
        }
        return readings;
    }

    /** Nearly every number is digits with at most one point. The patterns would take most of an import's time. */
    private static Map<Mark, BigDecimal> plain(String text, int point) {
        BigDecimal number = new BigDecimal(text);
        if (point < 0) {
            return Map.of(Mark.POINT, number, Mark.COMMA, number);
        }
        boolean mayBeGrouped = number.scale() == 3 && point <= 3 && text.charAt(0) != '0';
        return mayBeGrouped
                ? Map.of(Mark.POINT, number, Mark.COMMA, number.movePointRight(3))
                : Map.of(Mark.POINT, number);
    }

    @Override
    public String expected() {
        return "a number";
    }

    @Override
    public String fix() {
        return "write numbers without thousands separators, and this one with a fourth decimal if it has three";
    }
}
