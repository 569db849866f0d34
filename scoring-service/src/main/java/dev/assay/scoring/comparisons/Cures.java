package dev.assay.scoring.comparisons;

import dev.assay.contracts.comparison.Gate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What would decide an inconclusive gate. */
final class Cures {
    /** A wider margin asks another question, so it comes first only if the others take this many times the trials. */
    private static final int DEAR = 10;

    private Cures() {}

    /** Enough for every open check, if the new items fall into slices as these do. */
    static @Nullable Long moreItems(List<Gate.Check> open, long items) {
        long most = 0;
        for (Gate.Check check : open) {
            Long more = check.moreItems();
            if (more == null) {
                return null;
            }
            most = Math.max(most, Math.round((double) more * items / check.items()));
        }
        return most;
    }

    /** One that passes every open check, if they are all margins of one metric. */
    static OptionalDouble margin(List<Gate.Check> open) {
        return open.stream()
                        .allMatch(check -> check.passingMargin() != null
                                && check.metric().equals(open.get(0).metric()))
                ? open.stream()
                        .mapToDouble(check -> Objects.requireNonNull(check.passingMargin()))
                        .max()
                : OptionalDouble.empty();
    }

    /**
     * The cheapest first.
     *
     * @param repeats the run's own
     * @param draws how many repeats both runs have that vary apart; empty where more would not help
     * @param margin one that would pass every open check
     */
    static List<Gate.Cure> of(
            long items, @Nullable Long moreItems, int repeats, OptionalInt draws, OptionalDouble margin) {
        List<Gate.Cure> cures = new ArrayList<>();
        if (moreItems != null) {
            draws.ifPresent(now -> {
                int enough = (int) Math.ceil((double) now * (items + moreItems) / items);
                cures.add(new Gate.Cure(enough, null, null, items * enough));
            });
            cures.add(new Gate.Cure(null, items + moreItems, null, (items + moreItems) * repeats));
            cures.sort(Comparator.comparingLong(Cures::trials));
        }
        boolean dear = cures.isEmpty() || trials(cures.get(0)) > DEAR * items * repeats;
        margin.ifPresent(wider -> cures.add(dear ? 0 : cures.size(), new Gate.Cure(null, null, wider, null)));
        return cures;
    }

    private static long trials(Gate.Cure cure) {
        return Objects.requireNonNull(cure.trials());
    }
}
