package dev.assay.market.synthetic;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fictional company. Its beta is the same under every seed; its path is not. */
record Stock(String symbol, String sector, double beta) {
    /** Each sector has a defensive stock, one that moves with the market, an aggressive one and a typical one. */
    static final List<Stock> ALL = Stream.of(
                    sector("Communication Services", "QVOKA ZELBI JUVRO KWIMA", 0.45, 1.00, 1.45, 0.98),
                    sector("Consumer Discretionary", "BRUZO VAZKI DROVU PLEZA", 0.75, 1.02, 2.00, 1.35),
                    sector("Consumer Staples", "MUVLI GRUZA FOZEN NIBVO", 0.35, 0.97, 1.25, 0.55),
                    sector("Energy", "KORVU PETZO WULGA XEDRI", 0.60, 1.00, 1.70, 0.96),
                    sector("Financials", "LUKVA TREZU OBZIN CAVZO", 0.70, 1.01, 1.55, 1.04),
                    sector("Health Care", "HELZU MEDVO SIVZA RUZEL", 0.40, 0.98, 1.40, 0.65),
                    sector("Industrials", "GIRZO YAVTU TORQV ELZOM", 0.70, 1.00, 1.50, 1.03),
                    sector("Information Technology", "QUBZI NEXVU ZYVIK BIZQO", 0.80, 1.03, 1.90, 1.60),
                    sector("Materials", "ORZEK ALVUZ SLAZO IZMEK", 0.65, 0.99, 1.60, 1.00),
                    sector("Real Estate", "DOMZU HAVZI ULVAZ PRUVO", 0.60, 1.00, 1.45, 1.02),
                    sector("Utilities", "VOLZU WATZI AMVOZ JEZLO", 0.30, 0.97, 1.25, 0.50))
            .flatMap(List::stream)
            .toList();

    private static List<Stock> sector(String sector, String symbols, double... betas) {
        List<String> each = List.of(symbols.split(" ", -1));
        return IntStream.range(0, betas.length)
                .mapToObj(i -> new Stock(each.get(i), sector, betas[i]))
                .toList();
    }
}
