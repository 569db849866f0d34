package dev.assay.suites.market;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bar's figures. It is stored as one short text, since an item may hold thousands. */
public record Candle(
        @Nullable BigDecimal open,
        @Nullable BigDecimal high,
        @Nullable BigDecimal low,
        BigDecimal close,
        @Nullable BigDecimal volume) {
    /** Beyond this, a vendor's digits are the noise of its floats. */
    public static final MathContext DIGITS = new MathContext(10);

    private static final String ABSENT = "-";

    static Candle of(Bar bar) {
        return new Candle(bar.open(), bar.high(), bar.low(), bar.close(), bar.volume())
                .scaled(BigDecimal.ONE, BigDecimal.ONE);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Candle parse(String text) {
        @Nullable
        BigDecimal[] figures = Arrays.stream(text.split(" ", -1))
                .map(figure -> figure.equals(ABSENT) ? null : new BigDecimal(figure).stripTrailingZeros())
                .toArray(BigDecimal[]::new);
        return new Candle(figures[0], figures[1], figures[2], Objects.requireNonNull(figures[3]), figures[4]);
    }

    @JsonValue
    String text() {
        return Stream.of(open, high, low, close, volume)
                .map(figure -> figure == null ? ABSENT : figure.toPlainString())
                .collect(Collectors.joining(" "));
    }

    Candle afterSplit(BigDecimal shares) {
        return shares.compareTo(BigDecimal.ONE) == 0
                ? this
                : scaled(BigDecimal.ONE.divide(shares, MathContext.DECIMAL64), shares);
    }

    Candle scaled(BigDecimal prices, BigDecimal volumes) {
        return new Candle(
                times(open, prices),
                times(high, prices),
                times(low, prices),
                Objects.requireNonNull(times(close, prices)),
                times(volume, volumes));
    }

    private static @Nullable BigDecimal times(@Nullable BigDecimal figure, BigDecimal factor) {
        return figure == null ? null : figure.multiply(factor, DIGITS).stripTrailingZeros();
    }
}
