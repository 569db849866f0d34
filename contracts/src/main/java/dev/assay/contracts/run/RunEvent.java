package dev.assay.contracts.run;

import dev.assay.contracts.comparison.Verdict;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code assay.run.v1}: a run changed state. Order is not promised; the highest sequence wins.
 *
 * @param verdict that of its own gate, when it ends
 * @param stoppedEarly true if that gate ended it before its last item, and otherwise absent
 */
public record RunEvent(
        String run,
        String name,
        String suite,
        Map<String, String> labels,
        RunState state,
        long sequence,
        @Nullable String corpus,
        @Nullable String cause,
        @Nullable Verdict verdict,
        @Nullable Boolean stoppedEarly) {}
