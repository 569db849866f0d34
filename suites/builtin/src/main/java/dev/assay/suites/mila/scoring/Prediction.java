package dev.assay.suites.mila.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.suites.mila.evidence.Withheld;
import dev.assay.suites.mila.item.Side;
import dev.assay.suites.mila.item.Transition;
import dev.assay.suites.scorers.Extractor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one reply predicts.
 *
 * @param trade null when it doesn't say
 * @param confidence that {@code trade} is right
 * @param buy as they were given, candidates or not, each asset once
 */
record Prediction(
        @Nullable Boolean trade,
        @Nullable Double confidence,
        Side side,
        List<Pick> buy,
        List<Pick> sell,
        List<Withheld> cited) {
    static final Prediction NONE = new Prediction(null, null, Side.NONE, List.of(), List.of(), List.of());

    private static final Pattern YES = Pattern.compile("(?i)(?:true|yes)[.,]?");
    private static final Pattern NO = Pattern.compile("(?i)(?:false|no)[.,]?");
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})(?:[eE][-+]?\\d{1,3})?) ?(%?),?");

    /** Beyond this a scale is no estimate, and sums of such could overflow. */
    private static final double LARGEST_SCALE = 1e12;

    /** Its scale is not negative, and 0 when none was given. */
    record Pick(String asset, @Nullable Transition transition, double scale) {}

    /** A reply that predicts no trade predicts nothing else, whatever its lists hold. */
    static Prediction in(String reply) {
        Extractor answer = Extractor.of(reply);
        String word = answer.member("trade").orElse("");
        Double confidence = answer.member("confidence")
                .flatMap(Prediction::number)
                .filter(value -> value >= 0 && value <= 1)
                .orElse(null);
        List<Withheld> cited = answer.list("evidence").orElse(List.of()).stream()
                .flatMap(name -> Withheld.cited(name.asText()).stream())
                .distinct()
                .toList();
        if (NO.matcher(word).matches()) {
            return new Prediction(false, confidence, Side.NONE, List.of(), List.of(), cited);
        }
        List<Pick> buy = picks(answer, "buy");
        List<Pick> sell = picks(answer, "sell");
        Side side = buy.isEmpty() && sell.isEmpty()
                ? answer.member("side").map(Prediction::side).orElse(Side.NONE)
                : Side.of(!buy.isEmpty(), !sell.isEmpty());
        return new Prediction(YES.matcher(word).matches() ? true : null, confidence, side, buy, sell, cited);
    }

    /** With only so many of each list, and only of the assets that pass the test. */
    Prediction among(Predicate<String> allowed, int most) {
        UnaryOperator<List<Pick>> kept = picks -> picks.stream()
                .filter(pick -> allowed.test(pick.asset()))
                .limit(most)
                .toList();
        return new Prediction(trade, confidence, side, kept.apply(buy), kept.apply(sell), cited);
    }

    /** For an asset on both lists, that of the larger scale, and of the purchase if they are equal. */
    Optional<Transition> transition(String asset) {
        return Stream.concat(buy.stream(), sell.stream())
                .filter(pick -> pick.asset().equals(asset) && pick.transition() != null)
                .reduce((bought, sold) -> sold.scale() > bought.scale() ? sold : bought)
                .map(Pick::transition);
    }

    double scale(String asset) {
        return scale(buy, asset) - scale(sell, asset);
    }

    static List<String> assets(List<Pick> picks) {
        return picks.stream().map(Pick::asset).toList();
    }

    private static double scale(List<Pick> picks, String asset) {
        return picks.stream()
                .filter(pick -> pick.asset().equals(asset))
                .mapToDouble(Pick::scale)
                .sum();
    }

    private static List<Pick> picks(Extractor answer, String key) {
        Map<String, Pick> picks = new LinkedHashMap<>();
        for (JsonNode entry : answer.list(key).orElse(List.of())) {
            JsonNode name = entry.isObject()
                    ? Stream.of("asset", "ticker", "symbol")
                            .map(entry::path)
                            .filter(JsonNode::isValueNode)
                            .findFirst()
                            .orElse(entry)
                    : entry;
            String asset = name.isNull() ? "" : name.asText().strip().toUpperCase(Locale.ROOT);
            String transition = entry.path("transition").asText().strip();
            if (!asset.isEmpty()) {
                picks.putIfAbsent(
                        asset,
                        new Pick(
                                asset,
                                Arrays.stream(Transition.values())
                                        .filter(each -> each.name().equalsIgnoreCase(transition))
                                        .findFirst()
                                        .orElse(null),
                                number(entry.path("scale").asText())
                                        .map(Math::abs)
                                        .filter(scale -> scale < LARGEST_SCALE)
                                        .orElse(0.0)));
            }
        }
        return List.copyOf(picks.values());
    }

    private static Side side(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return word.equals("both") || word.equals("buy&sell")
                ? Side.BOTH
                : Side.of(word.equals("buy"), word.equals("sell"));
    }

    private static Optional<Double> number(String text) {
        Matcher number = NUMBER.matcher(text.strip());
        return number.matches()
                ? Optional.of(
                        Double.parseDouble(number.group(1)) / (number.group(2).isEmpty() ? 1 : 100))
                : Optional.empty();
    }
}
