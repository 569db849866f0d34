package dev.assay.suites.mila.evidence;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The candidates: the assets attended to, and distractors whose 20-day return is nearest to the mean of those. */
public final class Pool {
    private static final int DISTRACTORS = 10;

    private record Distractor(String asset, double distance) {}

    private static final Comparator<Distractor> NEAREST_FIRST =
            Comparator.comparingDouble(Distractor::distance).thenComparing(Distractor::asset);

    private Pool() {}

    /** Every asset that is a candidate with all of the evidence, or without any one block. An item needs no others. */
    public static Set<String> underAnyVariant(Evidence evidence) {
        Set<String> attended = evidence.attended();
        Set<String> assets = new HashSet<>(of(attended, evidence.market()));
        for (Withheld block : Withheld.values()) {
            Evidence less = evidence.without(block);
            Set<String> left = less.attended();
            if (less.lacks(Part.MARKET) || !left.equals(attended)) {
                assets.addAll(of(left, less.market()));
            }
        }
        return assets;
    }

    static List<String> of(Set<String> attended, MarketView market) {
        SortedSet<String> pool = new TreeSet<>(attended);
        OptionalDouble mean = pool.stream()
                .flatMap(asset -> Stream.ofNullable(month(asset, market)))
                .mapToDouble(Double::doubleValue)
                .average();
        NavigableSet<Distractor> nearest = new TreeSet<>(NEAREST_FIRST);
        for (String asset : market.others()) {
            if (!attended.contains(asset)) {
                Double month = month(asset, market);
                nearest.add(new Distractor(
                        asset,
                        month == null || mean.isEmpty()
                                ? Double.POSITIVE_INFINITY
                                : Math.abs(month - mean.getAsDouble())));
                if (nearest.size() > DISTRACTORS) {
                    nearest.pollLast();
                }
            }
        }
        nearest.forEach(distractor -> pool.add(distractor.asset()));
        return List.copyOf(pool);
    }

    private static @Nullable Double month(String asset, MarketView market) {
        Quote quote = market.quotes().get(asset);
        return quote == null ? null : quote.month();
    }
}
