package dev.assay.market.synthetic;

import java.util.Random;

/** The mood of a synthetic market, which lasts a random number of days. Growth and volatility are yearly. */
enum Regime {
    CALM(0.18, 0.11, 120),
    CHOPPY(0, 0.2, 50),
    CRISIS(-0.45, 0.4, 25);

    private static final double SLIDE_INTO_CRISIS = 0.3;

    final double growth;
    final double volatility;
    private final int meanDays;

    Regime(double growth, double volatility, int meanDays) {
        this.growth = growth;
        this.volatility = volatility;
        this.meanDays = meanDays;
    }

    Regime tomorrow(Random random) {
        if (random.nextInt(meanDays) > 0) {
            return this;
        }
        if (this != CHOPPY) {
            return CHOPPY;
        }
        return random.nextDouble() < SLIDE_INTO_CRISIS ? CRISIS : CALM;
    }
}
