package dev.assay.suites.statistics;

/**
 * Bets, draw by draw, that the draws' mean is above 0. If it is not, the chance that its wealth ever grows k times is
 * at most 1/k (Ville's inequality), so it may be looked at after every draw.
 */
public final class Wager {
    /** A fair game reaches it with a chance of 1%. With a last look's 2.5%, that keeps a false go well under 5%. */
    public static final double FOR_GO = 100;

    /** With a chance of 2.5%. */
    public static final double FOR_NO_GO = 40;

    /** The wealth is spread over these shares, since the best one depends on how much the draws vary. */
    private static final double[] STAKES = {0.05, 0.1, 0.2, 0.4, 0.8};

    private final double[] logWealth = new double[STAKES.length];
    private double peak = 1;

    /** The draw is at least -1. */
    public void add(double draw) {
        add(draw, 1);
        peak = Math.max(peak, wealth());
    }

    /** As so many such draws. */
    public void add(double draw, double times) {
        for (int stake = 0; stake < STAKES.length; stake++) {
            logWealth[stake] += times * Math.log1p(Math.max(-1, STAKES[stake] * draw));
        }
    }

    /** The most that it has been after a single draw. */
    public double peak() {
        return peak;
    }

    public double wealth() {
        double sum = 0;
        for (double each : logWealth) {
            sum += Math.exp(each);
        }
        return sum / STAKES.length;
    }
}
