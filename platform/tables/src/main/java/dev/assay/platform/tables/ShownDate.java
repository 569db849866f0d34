package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Writes a date, a time or a duration by the tokens of one section of a {@link CellFormat}. */
final class ShownDate {
    private ShownDate() {}

    /** {@code days} is the cell's number, of which {@code time} is the meaning. */
    static String of(List<String> tokens, LocalDateTime time, BigDecimal days) {
        List<String> codes =
                tokens.stream().map(token -> token.toLowerCase(Locale.ROOT)).toList();
        boolean halfDays = codes.stream().anyMatch(code -> code.matches("am/pm|a/p|上午/下午"));
        long seconds = Math.round(days.doubleValue() * Duration.ofDays(1).toSeconds());
        StringBuilder shown = new StringBuilder();
        int decimals = 0;
        for (int at = 0; at < codes.size(); at++) {
            String code = codes.get(at);
            int length = Math.min(code.length(), 4);
            shown.append(
                    switch (code.replaceAll("(.)\\1+", "$1")) {
                        case "y" -> part(time, length > 2 ? "uuuu" : "uu");
                        case "m" -> part(time, (length < 3 && isMinutes(codes, at) ? "m" : "M").repeat(length));
                        case "d" -> part(time, (length > 2 ? "E" : "d").repeat(length));
                        case "h" -> part(time, (halfDays ? "h" : "H").repeat(Math.min(length, 2)));
                        case "s" -> part(time, "s".repeat(Math.min(length, 2)));
                        case "0" -> part(time, "SSS").concat("0").charAt(Math.min(decimals++, 3));
                        case "am/pm" -> part(time, "a");
                        case "a/p" -> part(time, "a").charAt(0);
                        case "上午/下午" -> time.getHour() < 12 ? "上午" : "下午";
                        case "a" ->
                            length > 2
                                    ? DateTimeFormatter.ofPattern(length > 3 ? "EEEE" : "EEEEE", Locale.CHINA)
                                            .format(time)
                                    : tokens.get(at);
                        case "[h]" -> seconds / 3600;
                        case "[m]" -> seconds / 60;
                        case "[s]" -> seconds;
                        default -> CellFormat.literal(tokens.get(at));
                    });
        }
        return shown.toString().strip();
    }

    /** An m means minutes after hours or before seconds, and the month elsewhere. */
    private static boolean isMinutes(List<String> codes, int at) {
        return letters(codes.subList(0, at)).endsWith("h")
                || letters(codes.subList(at + 1, codes.size())).startsWith("s");
    }

    private static String letters(List<String> codes) {
        return String.join(
                        "",
                        codes.stream()
                                .filter(code -> code.matches("[ymdhs]+|\\[h+]"))
                                .toList())
                .replace("]", "");
    }

    private static String part(LocalDateTime time, String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
    }
}
