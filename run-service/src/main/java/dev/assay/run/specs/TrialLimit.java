package dev.assay.run.specs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Limit;
import dev.assay.contracts.run.RunSpec;
import java.util.Locale;
import java.util.Optional;

/** Keeps a slip, such as a few more zeros in {@code repeats}, from starting a run that would fill the database. */
public final class TrialLimit {
    private TrialLimit() {}

    /** Why the spec can't be run on a corpus of this many items. */
    public static Optional<String> excess(RunSpec spec, long items) {
        long taken = spec.limit() == null ? items : Math.min(items, spec.limit());
        // A double can't overflow here, and is exact far beyond any limit.
        double trials = (double) taken
                * spec.subjects().size()
                * spec.variantsOrDefault().size()
                * spec.repeatsOrOne();
        return trials <= Limit.TRIALS.value()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "the run would have at least %,.0f trials, and may have at most %s; lower repeats, or take a sample with limit",
                        trials,
                        Limit.TRIALS.stated("trials")));
    }

    static void require(RunSpec spec, long items) {
        excess(spec, items).ifPresent(cause -> {
            throw new BadInput(cause);
        });
    }
}
