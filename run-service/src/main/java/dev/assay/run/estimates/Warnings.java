package dev.assay.run.estimates;

import dev.assay.contracts.run.Estimate;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** When a person should be asked before work starts. */
final class Warnings {
    private static final BigDecimal MOST_USD = BigDecimal.TEN;

    /** A model without a price may be a dear one, so it is taken to cost $10 a million tokens. */
    private static final BigDecimal ASSUMED_USD_A_TOKEN = new BigDecimal("0.00001");

    private Warnings() {}

    /**
     * For work without a budget.
     *
     * @param times how often it is done
     * @param period follows the cost, where it is done more than once
     */
    static Optional<String> ofCost(List<Estimate.Line> lines, long times, String period) {
        Cost expected = Cost.of(lines, times, Estimate.Line::usd, Estimate.Line::outputTokens);
        Cost cautious = Cost.of(lines, times, Estimate.Line::cautiousUsd, Estimate.Line::cautiousOutputTokens);
        if (cautious.assumedUsd().compareTo(MOST_USD) <= 0) {
            return Optional.empty();
        }
        String unpriced = lines.stream()
                .filter(line -> line.usd() == null)
                .map(Estimate.Line::model)
                .distinct()
                .collect(Collectors.joining(" and "));
        String warning = "It has no budget, and will " + expected.words("about", unpriced) + period + ".";
        return Optional.of(
                cautious.assumedUsd().compareTo(expected.assumedUsd()) > 0
                        ? warning + " With a model that reasons, it could " + cautious.words("up to", unpriced) + "."
                        : warning);
    }

    private record Cost(BigDecimal priced, long unpricedTokens) {
        static Cost of(
                List<Estimate.Line> lines,
                long times,
                Function<Estimate.Line, @Nullable BigDecimal> usd,
                ToLongFunction<Estimate.Line> outputTokens) {
            BigDecimal priced = BigDecimal.ZERO;
            long unpricedTokens = 0;
            for (Estimate.Line line : lines) {
                BigDecimal once = usd.apply(line);
                if (once == null) {
                    unpricedTokens += (line.inputTokens() + outputTokens.applyAsLong(line)) * times;
                } else {
                    priced = priced.add(once.multiply(BigDecimal.valueOf(times)));
                }
            }
            return new Cost(priced, unpricedTokens);
        }

        BigDecimal assumedUsd() {
            return priced.add(ASSUMED_USD_A_TOKEN.multiply(BigDecimal.valueOf(unpricedTokens)));
        }

        String words(String roughly, String unpricedModels) {
            String cost = String.format(Locale.ROOT, "cost %s $%,.2f", roughly, priced);
            if (unpricedTokens == 0) {
                return cost;
            }
            return (priced.signum() == 0 ? "" : cost + " and ")
                    + String.format(
                            Locale.ROOT, "take %s %,d unpriced tokens of %s", roughly, unpricedTokens, unpricedModels);
        }
    }
}
