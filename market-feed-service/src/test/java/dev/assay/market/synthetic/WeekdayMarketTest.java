package dev.assay.market.synthetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.Instrument;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class WeekdayMarketTest {
    @Test
    void listsFourStocksInEachOfElevenSectorsAndOneIndex() {
        List<Instrument> all = new WeekdayMarket(1).instruments();

        assertThat(all).filteredOn(Instrument::index).hasSize(1);
        assertThat(all)
                .extracting(Instrument::symbol)
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(symbol -> symbol.matches("[A-Z]{4,5}"));
        assertThat(all.stream()
                        .filter(each -> !each.index())
                        .collect(Collectors.groupingBy(Instrument::sector, Collectors.counting()))
                        .values())
                .hasSize(11)
                .containsOnly(4L);
    }

    /** Frozen corpora are named by their content, so a change here renames every synthetic one. */
    @Test
    void aSeedAlwaysGivesTheSameDigits() {
        assertThat(Ids.of(Json.write(new WeekdayMarket(1).bars("ALVUZ"))))
                .isEqualTo("1c055248a8118021443b51a69ab071c2");
        assertThat(new WeekdayMarket(2).bars("ALVUZ")).isNotEqualTo(new WeekdayMarket(1).bars("ALVUZ"));
    }

    @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
    void monthlyReturnsPutSeveralSectorsInEachBandOfBeta(@ForAll long seed) {
        WeekdayMarket market = new WeekdayMarket(seed);
        Map<Boolean, List<Instrument>> byIndex =
                market.instruments().stream().collect(Collectors.partitioningBy(Instrument::index));
        double[] index = monthlyReturns(market.bars(byIndex.get(true).get(0).symbol()));
        Map<String, Set<String>> sectors = new HashMap<>();
        for (Instrument stock : byIndex.get(false)) {
            double[] returns = monthlyReturns(market.bars(stock.symbol()));
            double beta = covariance(returns, index) / covariance(index, index);
            sectors.computeIfAbsent(beta < 0.9 ? "low" : beta <= 1.1 ? "middle" : "high", band -> new HashSet<>())
                    .add(stock.sector());
            assertThat(Math.sqrt(12 * covariance(returns, returns)))
                    .as("yearly volatility")
                    .isBetween(0.08, 0.8);
        }
        assertThat(sectors.values())
                .hasSize(3)
                .allSatisfy(band -> assertThat(band).hasSizeGreaterThanOrEqualTo(3));
    }

    @Property(seed = "2", tries = 10)
    void barsAreInCentsAndLieWithinTheirRange(@ForAll long seed) {
        List<Bar> bars = new WeekdayMarket(seed).bars("DROVU");

        assertThat(bars)
                .hasSize(1565)
                .allMatch(bar -> bar.close().scale() == 2
                        && bar.low().signum() > 0
                        && bar.low().compareTo(bar.open().min(bar.close())) <= 0
                        && bar.high().compareTo(bar.open().max(bar.close())) >= 0
                        && bar.volume().signum() > 0);
    }

    /** The last five years. */
    private static double[] monthlyReturns(List<Bar> bars) {
        TreeMap<LocalDate, Double> monthEnds = new TreeMap<>();
        bars.forEach(
                bar -> monthEnds.put(bar.date().withDayOfMonth(1), bar.close().doubleValue()));
        List<Double> closes = List.copyOf(monthEnds.values());
        return IntStream.range(closes.size() - 60, closes.size())
                .mapToDouble(i -> closes.get(i) / closes.get(i - 1) - 1)
                .toArray();
    }

    private static double covariance(double[] a, double[] b) {
        double meanProduct =
                IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum() / a.length;
        return meanProduct
                - Arrays.stream(a).sum() / a.length * Arrays.stream(b).sum() / b.length;
    }
}
