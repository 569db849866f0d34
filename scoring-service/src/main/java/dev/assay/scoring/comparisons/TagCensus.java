package dev.assay.scoring.comparisons;

import dev.assay.contracts.BadInput;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.statistics.Demand;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The slices in which one demand is checked, from the tags of a run's items. */
final class TagCensus {
    private static final int MOST_SUGGESTED = 1000;

    private final Demand demand;
    private final Map<String, Set<String>> tagsSeen = new HashMap<>();
    private final Map<Map<String, String>, Set<String>> strata = new TreeMap<>(Comparator.comparing(Object::toString));
    private boolean anyItem;

    TagCensus(Demand demand) {
        this.demand = demand;
    }

    static boolean needsTags(Demand demand) {
        return !demand.slice().isEmpty()
                || demand.each() != null
                || demand.estimator().stratified();
    }

    void see(Map<String, String> tags) {
        anyItem |= tags.entrySet().containsAll(demand.slice().entrySet());
        tags.forEach((tag, value) -> {
            Set<String> values = tagsSeen.computeIfAbsent(tag, unused -> new HashSet<>());
            if (values.size() < MOST_SUGGESTED) {
                values.add(value);
            }
        });
        if (strata.size() <= ScoringStage.MOST_SLICES_OF_A_TAG) {
            demand.sliceOf(tags)
                    .ifPresent(slice -> strata.computeIfAbsent(slice, unused -> new TreeSet<>())
                            .add(demand.estimator().stratum(tags)));
        }
    }

    /** By slice, the strata that it has. */
    Map<Map<String, String>, Set<String>> strata() {
        return strata;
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
        if (each != null && (strata.isEmpty() || strata.size() > ScoringStage.MOST_SLICES_OF_A_TAG)) {
            throw new BadInput("each takes a tag that has 1 to " + ScoringStage.MOST_SLICES_OF_A_TAG
                    + " values in the slice, unlike '" + each + "'");
        }
    }
}
