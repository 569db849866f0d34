package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/** A predicted value, and the interval that is given with it. */
public record Prediction(BigDecimal point, BigDecimal low, BigDecimal high) {
    private static final int MOST_CHARS = 200;
    private static final BigDecimal LARGEST = new BigDecimal("1e100");
    private static final Pattern SEPARATOR = Pattern.compile("[,~;、至到]|\\bto\\b|(?<=[\\d%] ?)-");

    /** A comma may also group digits, so of the ways to split the pair, the one centred nearest the point wins. */
    static Optional<Prediction> of(String point, String pair) {
        String bounds = pair.replaceAll("[\\[\\]()\"']", " ");
        if (bounds.length() > MOST_CHARS) {
            return Optional.empty();
        }
        return number(point)
                .flatMap(value -> SEPARATOR
                        .matcher(bounds)
                        .results()
                        .flatMap(cut -> bound(bounds.substring(0, cut.start()))
                                .flatMap(first -> bound(bounds.substring(cut.end()))
                                        .map(second -> new Prediction(value, first.min(second), first.max(second))))
                                .stream())
                        .min(Comparator.comparing(Prediction::offCentre)));
    }

    public boolean covers(BigDecimal truth) {
        return low.compareTo(truth) <= 0 && truth.compareTo(high) <= 0;
    }

    @Override
    public String toString() {
        return new Amount(point, false) + " [" + new Amount(low, false) + ", " + new Amount(high, false) + "]";
    }

    private BigDecimal offCentre() {
        return low.add(high).subtract(point).subtract(point).abs();
    }

    private static Optional<BigDecimal> bound(String text) {
        return text.contains(", ") ? Optional.empty() : number(text);
    }

    private static Optional<BigDecimal> number(String text) {
        return Numbers.in(text).map(Amount::value).filter(value -> value.abs().compareTo(LARGEST) < 0);
    }
}
