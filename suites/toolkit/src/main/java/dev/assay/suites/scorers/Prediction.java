package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A predicted value, and the interval that is given with it. */
public record Prediction(BigDecimal point, BigDecimal low, BigDecimal high) {
    private static final int MOST_CHARS = 200;
    private static final BigDecimal LARGEST = new BigDecimal("1e100");
    private static final Pattern SEPARATOR = Pattern.compile("[,~;、至到]|\\bto\\b|(?<=[\\d%] ?)-");

    private static final Pattern PREDICTS =
            Pattern.compile("(?i)predict|forecast|expect|estimat|project|answer|guess|will\\b|should\\b|预[测计期估]|答案");
    private static final Pattern SPAN = Pattern.compile(" ?(?:[-~—至到]|to|up to) ?");
    private static final Pattern PLUS_OR_MINUS = Pattern.compile("[ ,(]{0,2}(?:±|\\+/-|plus or minus|give or take) ?");
    private static final Pattern MOVES = Mention.ending(
            "(?:\\b(?:r[io]sen?|f[ae]ll(?:en)?|\\w{2}creased?|climbed|dropped|moved|up|down) from|[从由]) ?");
    private static final Pattern BETWEEN = Mention.ending("(?:between|[在于]) ?");
    private static final Pattern LOW =
            Mention.ending("(?:\\blow(?:er)?(?: bound| end| limit)?|下限)(?: of| is|[:为是])? ?");
    private static final Pattern HIGH =
            Mention.ending("(?:\\b(?:high|upper)(?: bound| end| limit)?|上限)(?: of| is|[:为是])? ?");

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

    /** Read where the text has one band, and beside it one figure or one that it calls its prediction. */
    static Optional<Prediction> inWords(String text) {
        Set<List<BigDecimal>> bands = new HashSet<>();
        Set<BigDecimal> predicted = new HashSet<>();
        Set<BigDecimal> others = new HashSet<>();
        for (String sentence : Sentences.of(Numbers.plain(text))) {
            List<Mention> mentions = Mention.in(sentence);
            boolean predicts = false;
            for (int at = 0; at < mentions.size(); at++) {
                Mention mention = mentions.get(at);
                predicts |= PREDICTS.matcher(mention.before()).find();
                Optional<BigDecimal> value = price(mention);
                if (value.isEmpty()) {
                    continue;
                }
                Optional<BigDecimal> next = at + 1 < mentions.size() ? price(mentions.get(at + 1)) : Optional.empty();
                if (next.isPresent() && isBand(mention, mentions.get(at + 1))) {
                    bands.add(List.of(value.get().min(next.get()), value.get().max(next.get())));
                    at++;
                } else if (next.isPresent()
                        && PLUS_OR_MINUS.matcher(mention.after()).matches()) {
                    bands.add(List.of(
                            value.get().subtract(next.get()), value.get().add(next.get())));
                    predicted.add(value.get());
                    at++;
                } else if (!mention.isName()) {
                    boolean own = predicts && !mention.is(Mention.Role.BACKGROUND) && !mention.is(Mention.Role.OPERAND);
                    (own ? predicted : others).add(value.get());
                }
            }
        }
        Set<BigDecimal> points = predicted.isEmpty() ? others : predicted;
        if (bands.size() != 1 || points.size() != 1) {
            return Optional.empty();
        }
        List<BigDecimal> band = bands.iterator().next();
        return Optional.of(new Prediction(points.iterator().next(), band.get(0), band.get(1)));
    }

    public boolean covers(BigDecimal truth) {
        return low.compareTo(truth) <= 0 && truth.compareTo(high) <= 0;
    }

    @Override
    public String toString() {
        return new Amount(point) + " [" + new Amount(low) + ", " + new Amount(high) + "]";
    }

    private BigDecimal offCentre() {
        return low.add(high).subtract(point).subtract(point).abs();
    }

    /** "It rose from 48 to 49" is a move, and no band. */
    private static boolean isBand(Mention first, Mention second) {
        String between = first.after();
        boolean pair = between.matches(", ?")
                && first.before().matches("(?s).*[\\[(]")
                && second.after().matches("(?s)[\\])].*");
        return !(first.isName() && second.isName())
                && (pair
                        || (SPAN.matcher(between).matches() && !Mention.ends(first.before(), MOVES))
                        || (between.matches(" and |[和与]") && Mention.ends(first.before(), BETWEEN))
                        || (Mention.ends(first.before(), LOW) && Mention.ends(between, HIGH)));
    }

    /** A percentage beside a forecast is its confidence or its change. */
    private static Optional<BigDecimal> price(Mention mention) {
        return mention.quantity()
                .amount()
                .filter(amount -> !amount.unit().isFraction())
                .map(Amount::value)
                .filter(value -> value.abs().compareTo(LARGEST) < 0);
    }

    private static Optional<BigDecimal> bound(String text) {
        return text.contains(", ") ? Optional.empty() : number(text);
    }

    private static Optional<BigDecimal> number(String text) {
        return Numbers.in(text).map(Amount::value).filter(value -> value.abs().compareTo(LARGEST) < 0);
    }
}
