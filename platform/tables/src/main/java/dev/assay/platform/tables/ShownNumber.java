package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a number without its sign, by the tokens of one section of a {@link CellFormat}. */
final class ShownNumber {
    private static final int MOST_DENOMINATOR_DIGITS = 4;

    private ShownNumber() {}

    static String of(List<String> tokens, BigDecimal number) {
        if (tokens.stream().noneMatch(ShownNumber::isPlace)) {
            return tokens.stream()
                    .map(token -> token.equals("@") || token.equalsIgnoreCase("general")
                            ? number.toPlainString()
                            : CellFormat.literal(token))
                    .collect(Collectors.joining())
                    .strip();
        }
        int exponent = IntStream.range(0, tokens.size())
                .filter(at -> tokens.get(at).matches("[eE][-+]"))
                .findFirst()
                .orElse(-1);
        int slash = tokens.indexOf("/");
        String shown = exponent > 0
                ? scientific(tokens, exponent, number)
                : slash > 0 && isPlace(tokens.get(slash - 1))
                        ? fraction(tokens, slash, number)
                        : decimal(tokens, number);
        return shown.strip();
    }

    private static String decimal(List<String> tokens, BigDecimal number) {
        int point = point(tokens);
        boolean grouped = false;
        int shift = 0;
        for (int at = 0; at < tokens.size(); at++) {
            if (tokens.get(at).equals("%")) {
                shift += 2;
            } else if (tokens.get(at).equals(",") && places(tokens.subList(0, at)) > 0) {
                // Between digits a comma groups them, and after them it counts in thousands.
                boolean between = at < point && places(tokens.subList(at, point)) > 0;
                grouped |= between;
                shift -= between ? 0 : 3;
            }
        }
        List<String> decimals = tokens.subList(point, tokens.size());
        String[] parts = number.movePointRight(shift)
                .setScale(places(decimals), RoundingMode.HALF_UP)
                .toPlainString()
                .split("\\.", -1);
        return whole(tokens.subList(0, point), parts[0], grouped)
                + decimals(decimals, parts.length > 1 ? parts[1] : "");
    }

    /** Fills the places from the right. The first takes all the digits that are left. */
    private static String whole(List<String> tokens, String number, boolean grouped) {
        int least = tokens.contains("0") ? places(tokens.subList(tokens.indexOf("0"), tokens.size())) : 0;
        String digits = number.equals("0") ? "" : number;
        digits = "0".repeat(Math.max(0, least - digits.length())) + digits;
        StringBuilder shown = new StringBuilder();
        int placesLeft = places(tokens);
        int written = 0;
        for (String token : tokens) {
            if (isPlace(token)) {
                for (placesLeft--; written < digits.length() - placesLeft; written++) {
                    boolean starts = grouped && written > 0 && (digits.length() - written) % 3 == 0;
                    shown.append(starts ? "," : "").append(digits.charAt(written));
                }
            } else if (!token.equals(",") && !(token.equals("\\,") && written == 0)) {
                shown.append(CellFormat.literal(token));
            }
        }
        return shown + digits.substring(written);
    }

    private static String decimals(List<String> tokens, String digits) {
        int needed = Math.max(
                digits.replaceFirst("0+$", "").length(), places(tokens.subList(0, tokens.lastIndexOf("0") + 1)));
        StringBuilder shown = new StringBuilder();
        int place = 0;
        for (String token : tokens) {
            if (isPlace(token)) {
                shown.append(place < needed ? digits.substring(place, place + 1) : "");
                place++;
            } else if (!token.equals(",")) {
                shown.append(CellFormat.literal(token));
            }
        }
        return shown.toString();
    }

    /** With several places before the point, the exponent is a multiple of their count, as engineers write it. */
    private static String scientific(List<String> tokens, int mark, BigDecimal number) {
        List<String> mantissa = tokens.subList(0, mark);
        int step = Math.max(1, places(mantissa.subList(0, point(mantissa))));
        int power = number.signum() == 0 ? 0 : Math.floorDiv(number.precision() - number.scale() - 1, step) * step;
        BigDecimal rounded = number.movePointLeft(power)
                .setScale(places(mantissa.subList(point(mantissa), mark)), RoundingMode.HALF_UP);
        power += rounded.compareTo(BigDecimal.TEN.pow(step)) >= 0 ? step : 0;
        String code = tokens.get(mark).toUpperCase(Locale.ROOT);
        return decimal(mantissa, number.movePointLeft(power))
                + (power < 0 ? "E-" : code.replace("-", ""))
                + whole(tokens.subList(mark + 1, tokens.size()), Integer.toString(Math.abs(power)), false);
    }

    /** The denominator is given, or is the best that fits its places. */
    private static String fraction(List<String> tokens, int slash, BigDecimal number) {
        int start = slash;
        while (start > 0 && isPlace(tokens.get(start - 1))) {
            start--;
        }
        int end = slash + 1;
        while (end < tokens.size() && tokens.get(end).matches("[\\d#?]")) {
            end++;
        }
        String below = String.join("", tokens.subList(slash + 1, end));
        double part = number.remainder(BigDecimal.ONE).doubleValue();
        int denominator = below.matches("[1-9]\\d{0,8}") ? Integer.parseInt(below) : best(part, below.length());
        BigDecimal count = number.multiply(BigDecimal.valueOf(denominator)).setScale(0, RoundingMode.HALF_UP);
        List<String> before = tokens.subList(0, start);
        BigDecimal[] parts = places(before) > 0
                ? count.divideAndRemainder(BigDecimal.valueOf(denominator))
                : new BigDecimal[] {BigDecimal.ZERO, count};
        String shown = parts[1].signum() > 0 ? parts[1] + "/" + denominator : count.signum() == 0 ? "0" : "";
        return whole(before, parts[0].toPlainString(), before.contains(","))
                + shown
                + decimals(tokens.subList(end, tokens.size()), "0".repeat(tokens.size()));
    }

    private static int best(double part, int digits) {
        int best = 1;
        for (int each = 2; each < Math.pow(10, Math.min(digits, MOST_DENOMINATOR_DIGITS)); each++) {
            best = error(part, each) < error(part, best) - 1e-12 ? each : best;
        }
        return best;
    }

    private static double error(double part, int denominator) {
        return Math.abs(part - Math.rint(part * denominator) / denominator);
    }

    private static int point(List<String> tokens) {
        return tokens.contains(".") ? tokens.indexOf(".") : tokens.size();
    }

    private static int places(List<String> tokens) {
        return (int) tokens.stream().filter(ShownNumber::isPlace).count();
    }

    private static boolean isPlace(String token) {
        return token.equals("0") || token.equals("#") || token.equals("?");
    }
}
