package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.DailyCloses;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** An asset's price at a cutoff, and its returns over 1, 5 and 20 trading days. It doesn't say how old the price is. */
public record Quote(
        double price,
        @Nullable Double day,
        @Nullable Double week,
        @Nullable Double month) {

    public static Optional<Quote> at(DailyCloses closes, LocalDate cutoff) {
        OptionalDouble last = closes.asOf(cutoff);
        if (last.isEmpty()) {
            return Optional.empty();
        }
        double price = last.getAsDouble();
        return Optional.of(new Quote(
                price,
                change(price, closes, cutoff, 1),
                change(price, closes, cutoff, 5),
                change(price, closes, cutoff, 20)));
    }

    private static @Nullable Double change(double price, DailyCloses closes, LocalDate cutoff, int days) {
        OptionalDouble before = closes.asOf(Days.plus(cutoff, -days));
        return before.isEmpty() ? null : Math.rint(1e4 * (price / before.getAsDouble() - 1)) / 1e4;
    }
}
