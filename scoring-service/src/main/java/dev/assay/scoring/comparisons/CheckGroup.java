package dev.assay.scoring.comparisons;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.Side;
import dev.assay.scoring.metrics.ClusterTrials;
import dev.assay.scoring.metrics.Fold;
import dev.assay.scoring.metrics.ItemTrials;
import dev.assay.scoring.metrics.Sliced;
import dev.assay.suites.stage.ScoringStage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The checks that one demand makes of one side: one, or one for each value of a tag. */
final class CheckGroup<T extends Fold> implements Fold {
    private static final int MOST_SUGGESTED = 1000;

    private final Demand demand;
    private final Side side;
    private final BiFunction<Judge, T, Gate.Check> ruling;
    private final T whole;
    private final Sliced<T> parts;
    private final Map<String, Set<String>> tagsSeen = new HashMap<>();
    private boolean anyItem;

    CheckGroup(
            Demand demand, Side side, Function<Map<String, String>, T> maker, BiFunction<Judge, T, Gate.Check> ruling) {
        this.demand = demand;
        this.side = side;
        this.ruling = ruling;
        this.whole = maker.apply(demand.slice());
        this.parts = new Sliced<>(
                side,
                tags -> Stream.ofNullable(demand.each())
                        .filter(unused -> covers(demand, tags))
                        .toList(),
                value -> {
                    Map<String, String> slice = new TreeMap<>(demand.slice());
                    slice.putAll(value);
                    return maker.apply(slice);
                });
    }

    @Override
    public void firstPass(ClusterTrials cluster) {
        for (ItemTrials item : cluster.of(side).values()) {
            anyItem |= covers(demand, item.tags());
            item.tags().forEach((tag, value) -> {
                Set<String> values = tagsSeen.computeIfAbsent(tag, unused -> new HashSet<>());
                if (values.size() < MOST_SUGGESTED) {
                    values.add(value);
                }
            });
        }
        fold().firstPass(cluster);
    }

    @Override
    public void secondPass(ClusterTrials cluster) {
        fold().secondPass(cluster);
    }

    private Fold fold() {
        return demand.each() == null ? whole : parts;
    }

    List<T> folds() {
        return parts.all().isEmpty() ? List.of(whole) : parts.all();
    }

    Stream<Gate.Check> checks(Judge judge) {
        return folds().stream().map(fold -> ruling.apply(judge, fold));
    }

    /** A misspelt slice must not pass for a check that was made. */
    void requireItems() {
        String each = demand.each();
        Stream.concat(demand.slice().keySet().stream(), Stream.ofNullable(each))
                .filter(tag -> !tagsSeen.containsKey(tag))
                .findFirst()
                .ifPresent(tag -> {
                    throw BadInput.unknown("tag", tag, tagsSeen.keySet());
                });
        if (!anyItem && !demand.slice().isEmpty()) {
            throw demand.slice().entrySet().stream()
                    .filter(tag ->
                            !tagsSeen.getOrDefault(tag.getKey(), Set.of()).contains(tag.getValue()))
                    .findFirst()
                    .map(tag -> BadInput.unknown(
                            tag.getKey(), tag.getValue(), tagsSeen.getOrDefault(tag.getKey(), Set.of())))
                    .orElse(new BadInput("no item has all of the tags " + demand.slice()));
        }
        if (each != null && parts.all().isEmpty()) {
            throw new BadInput("each takes a tag that has 1 to " + ScoringStage.MOST_SLICES_OF_A_TAG
                    + " values in the slice, unlike '" + each + "'");
        }
    }

    private static boolean covers(Demand demand, Map<String, String> tags) {
        return tags.entrySet().containsAll(demand.slice().entrySet());
    }
}
