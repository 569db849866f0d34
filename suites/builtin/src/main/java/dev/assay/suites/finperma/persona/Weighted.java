package dev.assay.suites.finperma.persona;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** Picks from a list in proportion to weights. */
public final class Weighted {
    private Weighted() {}

    /** The option on which the quantile u falls. Some weight must be positive. */
    public static <T> T pick(List<T> options, ToDoubleFunction<T> weight, double u) {
        double total = 0;
        for (T option : options) {
            total += weight.applyAsDouble(option);
        }
        double left = u * total;
        T picked = null;
        for (T option : options) {
            double each = weight.applyAsDouble(option);
            if (each > 0) {
                picked = option;
                left -= each;
                if (left < 0) {
                    break;
                }
            }
        }
        return Objects.requireNonNull(picked, "no option has any weight");
    }
}
