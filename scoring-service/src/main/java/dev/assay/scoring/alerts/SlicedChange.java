package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Change;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a run stands against earlier ones, over all items and in each slice. */
record SlicedChange(Change whole, List<Change> slices) {
    /** A loss of exactly the threshold counts, whatever the rounding of its sums. */
    private static final double ROUNDING = 1e-9;

    /** The whole if that is clearly worse, and otherwise the slice that most clearly is. */
    Optional<Change> fall() {
        return isWorse(whole) ? Optional.of(whole) : fallenSlices().stream().findFirst();
    }

    List<Change> fallenSlices() {
        return slices.stream()
                .filter(SlicedChange::isWorse)
                .sorted(Comparator.comparingDouble(slice -> -Objects.requireNonNull(slice.low())))
                .toList();
    }

    /** The whole stands for a slice that is no longer there. */
    Change in(@Nullable Map<String, String> slice) {
        return slices.stream()
                .filter(each -> Objects.equals(each.slice(), slice))
                .findFirst()
                .orElse(whole);
    }

    boolean isBetter() {
        return -whole.loss() >= whole.threshold() - ROUNDING && whole.high() != null && whole.high() < 0;
    }

    private static boolean isWorse(Change change) {
        return change.loss() >= change.threshold() - ROUNDING && change.low() != null && change.low() > 0;
    }
}
