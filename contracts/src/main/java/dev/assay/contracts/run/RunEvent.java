package dev.assay.contracts.run;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code assay.run.v1}: a run changed state. Order is not promised; the highest sequence wins. */
public record RunEvent(
        String run,
        String name,
        String suite,
        Map<String, String> labels,
        RunState state,
        long sequence,
        @Nullable String corpus,
        @Nullable String cause) {}
