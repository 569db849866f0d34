package dev.assay.suites.finperma.persona;

import dev.assay.contracts.BadInput;
import java.math.BigDecimal;
import java.util.Collection;

/** Checks on the numbers in the coefficient file. */
public final class Checks {
    private Checks() {}

    public static void between(String field, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new BadInput(
                    field + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
    }

    public static void share(String field, double value) {
        between(field, value, 0, 1);
    }

    static void percentages(String field, Collection<Double> shares) {
        shares.forEach(share -> between("each share of " + field, share, 0, 100));
        double sum = shares.stream().mapToDouble(Double::doubleValue).sum();
        if (Math.abs(sum - 100) > 0.01) {
            throw new BadInput(
                    "the shares of " + field + " must add up to 100, not " + plain(Math.round(sum * 100) / 100.0));
        }
    }

    private static String plain(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
