package dev.assay.suites.convfinre.market;

import java.util.Arrays;

/** Population moments. Sums are plain loops: a stream's compensated sum differs between JDKs, and so would hashes. */
public final class Moments {
    private static final double NO_SPREAD = 1e-9;

    private Moments() {}

    public static double[] zScores(double[] values) {
        double mean = mean(values);
        double spread = StrictMath.sqrt(variance(values));
        double divisor = spread <= NO_SPREAD ? 1 : spread;
        double[] scores = new double[values.length];
        Arrays.setAll(scores, i -> (values[i] - mean) / divisor);
        return scores;
    }

    static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    static double variance(double[] values) {
        return covariance(values, values);
    }

    static double covariance(double[] xs, double[] ys) {
        double meanX = mean(xs);
        double meanY = mean(ys);
        double sum = 0;
        for (int i = 0; i < xs.length; i++) {
            sum += (xs[i] - meanX) * (ys[i] - meanY);
        }
        return sum / xs.length;
    }
}
