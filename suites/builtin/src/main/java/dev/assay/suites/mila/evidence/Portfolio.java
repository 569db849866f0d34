package dev.assay.suites.mila.evidence;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A book, valued at a cutoff. Holdings are in order of value, the largest first. */
public record Portfolio(List<Holding> holdings, @Nullable Double cash) {

    /** Its price is the market's, or else the last at which the investor traded it. */
    public record Holding(
            String asset,
            BigDecimal quantity,
            @Nullable Double price,
            @Nullable Double cost) {
        /** One without any price counts as 0. */
        public double value() {
            return price == null ? 0 : price * quantity.doubleValue();
        }
    }

    public static Portfolio of(Book book, Map<String, Quote> quotes) {
        return new Portfolio(
                book.positions().entrySet().stream()
                        .map(held -> {
                            Quote quote = quotes.get(held.getKey());
                            Book.Position position = held.getValue();
                            return new Holding(
                                    held.getKey(),
                                    position.quantity(),
                                    quote == null ? position.price() : (Double) quote.price(),
                                    position.cost());
                        })
                        .sorted(Comparator.comparingDouble(holding -> -holding.value()))
                        .toList(),
                book.cash() == null ? null : book.cash().doubleValue());
    }

    /** With the cash, where that is known. */
    public double value() {
        return holdings.stream().mapToDouble(Holding::value).sum() + (cash == null ? 0 : cash);
    }

    public boolean holds(String asset) {
        return holdings.stream().anyMatch(holding -> holding.asset().equals(asset));
    }
}
