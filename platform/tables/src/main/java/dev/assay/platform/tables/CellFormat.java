package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A workbook's number format, such as {@code #,##0.00;(#,##0.00)}: how Excel in English shows a value. */
final class CellFormat {
    private static final Pattern TOKEN = Pattern.compile(
            "(?is)\"[^\"]*\"?|\\[[^]]*]?|[\\\\!_*].|general|am/pm|a/p|上午/下午|e[-+]|y+|m+|d+|h+|s+|a{3,}|.");
    private static final Pattern CONDITION = Pattern.compile("\\[(<=|>=|<>|<|>|=) *(-?\\d{1,20}(?:\\.\\d{1,20})?)]");
    private static final Pattern TIME_CODE = Pattern.compile("(?i)y+|m+|d+|h+|s+|a{3,}|\\[(h+|m+|s+)]");

    /** Excel's own limit. */
    private static final int LONGEST = 255;

    /** The built-in dates and times that follow the reader's country, with those of East Asia. */
    private static final Pattern LOCAL_DATE_ID = Pattern.compile("14|22|2[7-9]|3[0-6]|5[0-8]");

    private static final Pattern LOCAL_DATE_CODE = Pattern.compile("(?i)\\[\\$-(F[48]00|x-sys).*");

    /** Those that the library lacks, or spells without their brackets and signs. */
    private static final Map<Integer, String> BUILT_IN = Map.of(
            5, "$#,##0;($#,##0)",
            6, "$#,##0;($#,##0)",
            7, "$#,##0.00;($#,##0.00)",
            8, "$#,##0.00;($#,##0.00)",
            41, "#,##0;(#,##0);-",
            42, "$#,##0;$(#,##0);$-",
            43, "#,##0.00;(#,##0.00);-",
            44, "$#,##0.00;$(#,##0.00);$-",
            47, "mm:ss.0");

    private final List<List<String>> sections = new ArrayList<>();
    private final boolean localDate;
    private final boolean date;

    CellFormat(@Nullable Integer id, @Nullable String code) {
        String written = id == null ? code : BUILT_IN.getOrDefault(id, code);
        String used = written == null || written.isEmpty() || written.length() > LONGEST ? "General" : written;
        sections.add(new ArrayList<>());
        TOKEN.matcher(used).results().forEach(token -> {
            if (token.group().equals(";")) {
                sections.add(new ArrayList<>());
            } else {
                sections.get(sections.size() - 1).add(token.group());
            }
        });
        if (sections.size() > 1) {
            sections.removeIf(section -> section.contains("@"));
        }
        localDate = LOCAL_DATE_ID.matcher(String.valueOf(id)).matches()
                || LOCAL_DATE_CODE.matcher(used).matches();
        date = localDate || sections.stream().limit(1).flatMap(List::stream).anyMatch(TIME_CODE.asMatchPredicate());
    }

    boolean isDate() {
        return date;
    }

    /** Whether it only pads a whole number with zeros, as for a Chinese ticker. */
    boolean isPadding() {
        return sections.size() == 1 && sections.get(0).stream().allMatch("0"::equals);
    }

    boolean hasDecimals() {
        return sections.get(0).contains("0");
    }

    /** Empty for a date whose look depends on who opens the workbook. */
    Optional<String> show(LocalDateTime time, BigDecimal days) {
        return localDate ? Optional.empty() : Optional.of(ShownDate.of(sections.get(0), time, days));
    }

    String show(BigDecimal number) {
        for (int at = 0; at < sections.size(); at++) {
            if (applies(at, number)) {
                String shown = ShownNumber.of(sections.get(at), number.abs());
                // A section for negative numbers has its own sign, unless colour alone marks them.
                boolean marked = at > 0 && shown.matches(".*([-−(▼△▲]|(?i:CR|DR)).*");
                return number.signum() < 0 && !marked && shown.matches(".*[1-9].*") ? "-" + shown : shown;
            }
        }
        return number.toPlainString();
    }

    /** Without conditions, the sections are for numbers above zero, below it, and zero. */
    private boolean applies(int at, BigDecimal number) {
        for (String token : sections.get(at)) {
            Matcher condition = CONDITION.matcher(token);
            if (condition.matches()) {
                int order = number.compareTo(new BigDecimal(condition.group(2)));
                return condition.group(1).contains(order < 0 ? "<" : order > 0 ? ">" : "=");
            }
        }
        return at == sections.size() - 1
                || (at == 0 ? number.signum() > (sections.size() > 2 ? 0 : -1) : at > 1 || number.signum() < 0);
    }

    /** What a token that is no code shows. Padding shows nothing, and nor does a colour or a condition. */
    static String literal(String token) {
        if (token.length() == 1) {
            return token;
        }
        return switch (token.charAt(0)) {
            case '"' -> token.replace("\"", "");
            case '\\', '!' -> token.substring(1);
            case '_', '*' -> "";
            case '[' -> token.startsWith("[$") ? token.substring(2).replaceFirst("[-\\]].*", "") : "";
            default -> token;
        };
    }
}
