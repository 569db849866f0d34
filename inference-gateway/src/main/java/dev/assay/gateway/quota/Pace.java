package dev.assay.gateway.quota;

/**
 * The rate that a provider takes, found from its refusals: cut when it refuses, and climb, faster and faster, while it
 * does not. Rates are in calls a second.
 *
 * @param rate zero until the provider first refuses
 * @param step the fraction by which the rate next climbs
 * @param best the highest rate that the provider took of late
 */
record Pace(double rate, double step, double best) {
    static final Pace UNLIMITED = new Pace(0, 0, 0);

    private static final double SLOWEST = 1.0 / 60;
    private static final double MARGIN = 0.93;
    private static final double FIRST_STEP = 0.01;

    /** A refusal ends a period early, and one among so few calls does not mean that a large share is refused. */
    private static final int FEW_CALLS = 10;

    /** The first rate is a guess from one period, which may have been mostly idle, so the climb from it is steep. */
    private static final double STEP_FROM_A_GUESS = 0.2;

    /**
     * What all replicas sent over a second or more.
     *
     * @param pausedSeconds the part of it in which refusals held all calls back
     */
    record Period(double seconds, double pausedSeconds, long sent, long refused) {}

    Pace after(Period period) {
        double sending = period.sent() / Math.max(period.seconds() - period.pausedSeconds(), period.seconds() / 100);
        double taken = Math.max(1, period.sent() - period.refused()) / period.seconds();
        if (period.refused() == 0) {
            // A rate far above what is being sent has not been tested, so it climbs no further.
            double climbed = Math.min(rate * (1 + step), Math.max(rate, 2 * sending));
            return new Pace(climbed, Math.min(1, step * 1.5), Math.max(best, taken));
        }

        // A lull in the demand is no reason to forget the rate.
        double seen = period.sent() < FEW_CALLS ? rate : Math.max(rate / 2, Math.max(sending, taken));
        double tried = rate == 0 ? taken : Math.min(rate, seen);
        double share =
                rate == 0 ? 1 : Math.max(0.5, 1 - (double) period.refused() / Math.max(2 * FEW_CALLS, period.sent()));
        // Some providers refuse a few calls at any rate. While most are taken, slowing further would not help.
        double proven = taken < 0.6 * tried ? Math.max(taken, best / 2) : Math.max(taken, 0.99 * best);
        double floor = Math.max(SLOWEST, Math.min(tried, 0.4 * proven));
        return new Pace(Math.max(floor, tried * share * MARGIN), rate == 0 ? STEP_FROM_A_GUESS : FIRST_STEP, proven);
    }
}
