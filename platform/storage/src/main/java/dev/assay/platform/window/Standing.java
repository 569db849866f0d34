package dev.assay.platform.window;

import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.Usage;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.SortedMap;

/**
 * Where one owner's calls stand.
 *
 * @param inFlight whether any is at the gateway
 * @param held for each model whose calls can't be made until a person acts, the cause
 */
public record Standing(Allowance allowance, Usage spent, boolean inFlight, SortedMap<String, String> held) {
    /** The causes as one line, once nothing is in flight that could free some budget. */
    public Optional<String> halt() {
        return inFlight || held.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join("; ", new LinkedHashSet<>(held.values())));
    }
}
