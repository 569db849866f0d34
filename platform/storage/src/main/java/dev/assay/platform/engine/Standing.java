package dev.assay.platform.engine;

import dev.assay.contracts.inference.Usage;
import dev.assay.platform.records.Allowance;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Where one owner's calls stand.
 *
 * @param inFlight whether any is at the gateway, or only waits for its turn
 * @param held for each model whose calls can't be made until a person acts, the cause
 */
public record Standing(Allowance allowance, Usage spent, boolean inFlight, SortedMap<String, String> held) {
    /** From all of the owner's pages that have calls for the gateway. */
    public static Standing of(Account account, List<CallPage> pages) {
        SortedMap<String, String> held = blocked(account.allowance(), pages);
        Map<String, List<Cost>> waiting = pages.stream()
                .filter(page -> page.waiting() > 0)
                .collect(Collectors.groupingBy(
                        page -> page.head().responder(),
                        Collectors.flatMapping(
                                page -> page.at(CallPage.WAITING).mapToObj(page::bound), Collectors.toList())));
        waiting.forEach((model, calls) -> {
            if (calls.stream().noneMatch(account::affords)) {
                account.refusal(Collections.min(calls, Comparator.comparingLong(Cost::tokens)))
                        .ifPresent(cause -> held.putIfAbsent(model, cause));
            }
        });
        boolean moving = pages.stream().anyMatch(page -> page.sent() > 0)
                || (held.size() < waiting.size() && !account.allowance().paused());
        return new Standing(account.allowance(), account.spent(), moving, held);
    }

    /** Why each blocked model is blocked. */
    public static SortedMap<String, String> blocked(Allowance allowance, List<CallPage> pages) {
        SortedMap<String, String> causes = new TreeMap<>();
        pages.stream()
                .filter(page -> page.waiting() > 0)
                .forEach(page -> page.blockedUnder(allowance)
                        .ifPresent(cause -> causes.put(page.head().responder(), cause)));
        return causes;
    }

    /** The causes as one line, once nothing is in flight that could free some budget. */
    public Optional<String> halt() {
        return inFlight || held.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join("; ", new LinkedHashSet<>(held.values())));
    }
}
