package dev.assay.suites.portfolio.scoring;

import dev.assay.suites.portfolio.broker.BrokerAccount;
import dev.assay.suites.portfolio.broker.Money;
import dev.assay.suites.portfolio.broker.Trade;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;

/**
 * What an account came to. It is the reply that the scorer grades.
 *
 * @param equity at the start, and at each close after it
 * @param gains summed over the sales that made a profit
 * @param losses likewise, as a positive sum
 * @param traded the value of all purchases and sales
 * @param costs fees, taxes and slippage
 * @param answered the decisions for which a reply came in time
 * @param unreadable those of them that could not be read, and so held
 * @param missed the decisions of a live run that were not asked or answered in time
 */
public record Statement(
        List<BigDecimal> equity,
        BigDecimal gains,
        BigDecimal losses,
        BigDecimal traded,
        BigDecimal costs,
        int trades,
        int refused,
        int answered,
        int unreadable,
        int missed) {
    /** The gold beside it. */
    public record Benchmark(String benchmark, BigDecimal start, BigDecimal end, int barsAYear) {}

    public static Statement of(
            BrokerAccount account, List<BigDecimal> equity, int answered, int unreadable, int missed) {
        List<BigDecimal> profits = account.trades().stream()
                .flatMap(trade -> Stream.ofNullable(trade.profit()))
                .toList();
        return new Statement(
                equity.stream().map(Money::cents).toList(),
                Money.cents(Money.sum(profits, profit -> profit.max(BigDecimal.ZERO))),
                Money.cents(Money.sum(profits, profit -> profit.negate().max(BigDecimal.ZERO))),
                Money.cents(Money.sum(account.trades(), Trade::value)),
                Money.cents(Money.sum(account.trades(), trade -> trade.fees().add(trade.slippage()))),
                account.trades().size(),
                account.refusals().size(),
                answered,
                unreadable,
                missed);
    }

    static double change(BigDecimal from, BigDecimal to) {
        return from.signum() == 0
                ? 0
                : to.subtract(from).divide(from, MathContext.DECIMAL64).doubleValue();
    }

    double totalReturn() {
        return change(equity.get(0), equity.get(equity.size() - 1));
    }

    /** With a risk-free rate of 0. It is not defined unless the returns vary. */
    OptionalDouble sharpe(int barsAYear) {
        DescriptiveStatistics returns = new DescriptiveStatistics(IntStream.range(1, equity.size())
                .mapToDouble(at -> change(equity.get(at - 1), equity.get(at)))
                .toArray());
        return returns.getMin() < returns.getMax()
                ? OptionalDouble.of(returns.getMean() / returns.getStandardDeviation() * Math.sqrt(barsAYear))
                : OptionalDouble.empty();
    }

    double maxDrawdown() {
        BigDecimal peak = equity.get(0);
        double worst = 0;
        for (BigDecimal value : equity) {
            peak = peak.max(value);
            worst = Math.max(worst, Math.abs(change(peak, value)));
        }
        return worst;
    }

    OptionalDouble profitFactor() {
        return losses.signum() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(gains.doubleValue() / losses.doubleValue());
    }

    double turnover() {
        return traded.doubleValue()
                * equity.size()
                / Money.sum(equity, value -> value).doubleValue();
    }
}
