package dev.assay.suites.convfinre.utility;

import dev.assay.suites.convfinre.market.Moments;
import dev.assay.suites.convfinre.market.Stock;
import dev.assay.suites.convfinre.market.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A window's features, standardised over its stocks, and what they are worth to an investor. */
public final class Utilities {
    private final Window window;
    final double[] mean;
    final double[] variance;
    final double[] drawdown;

    public Utilities(Window window) {
        this.window = window;
        this.mean = Moments.zScores(window.each(Stock::mean));
        this.variance = Moments.zScores(window.each(Stock::variance));
        this.drawdown = Moments.zScores(window.each(Stock::drawdown));
    }

    /** The utility view. */
    public List<String> byUtility(Aversion aversion) {
        return window.highestFirst(utility(aversion));
    }

    /** The safety view. */
    public List<String> bySafety(Aversion aversion) {
        return window.lowestFirst(risk(aversion));
    }

    /** Draws a stock with probability proportional to exp(utility). */
    public String choose(Aversion aversion, Random random) {
        double[] utility = utility(aversion);
        double logTotal = logSumExp(utility);
        double left = random.nextDouble();
        int stock = 0;
        for (; stock < utility.length - 1; stock++) {
            left -= StrictMath.exp(utility[stock] - logTotal);
            if (left < 0) {
                break;
            }
        }
        return window.stocks().get(stock).ticker();
    }

    public Fit.Observation chosen(String ticker) {
        return new Fit.Observation(this, window.tickers().indexOf(ticker));
    }

    double[] risk(Aversion aversion) {
        double[] risk = new double[mean.length];
        Arrays.setAll(risk, i -> aversion.lambda() * variance[i] + aversion.gamma() * drawdown[i]);
        return risk;
    }

    double[] utility(Aversion aversion) {
        double[] risk = risk(aversion);
        double[] utility = new double[mean.length];
        Arrays.setAll(utility, i -> mean[i] - risk[i]);
        return utility;
    }

    static double logSumExp(double[] values) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            highest = Math.max(highest, value);
        }
        double sum = 0;
        for (double value : values) {
            sum += StrictMath.exp(value - highest);
        }
        return highest + StrictMath.log(sum);
    }
}
