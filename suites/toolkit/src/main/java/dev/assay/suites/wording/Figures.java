package dev.assay.suites.wording;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as text, rounded from their exact binary value so that every JDK and locale gives the same digits. */
public final class Figures {
    private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

    private Figures() {}

    public static String fixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    public static String percent(double fraction, int decimals) {
        return fixed(fraction * 100, decimals) + "%";
    }

    public static String sixDigits(double value) {
        return new BigDecimal(value).round(SIX_DIGITS).stripTrailingZeros().toPlainString();
    }

    /** With enough zeros in front for names up to the highest to sort, and at least two digits. */
    public static String padded(int number, int highest) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(2, Integer.toString(highest).length()) - digits.length()) + digits;
    }
}
