package dev.assay.suites.finperma.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.suites.finperma.dialogue.Counts;
import dev.assay.suites.finperma.quality.Duplicates;
import dev.assay.suites.finperma.quality.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the narrator managed and what quality control dropped, from the manifest's counts. */
record Rates(Map<String, Long> counts) {
    /** Empty for the template, which is never retried. */
    Optional<AuditSection> narration() {
        if (total(Counts.REACTIONS) == 0) {
            return Optional.empty();
        }
        List<String> notes = new ArrayList<>(List.of("A fallback is the template's. No gold depends on who narrates."));
        long lost = count(Counts.Outcome.LOST.count(Counts.SESSIONS));
        if (lost > 0) {
            notes.add("The rest of the sessions, " + lost + ", failed every attempt and were lost.");
        }
        return Optional.of(new AuditSection(
                "Narration",
                List.of("of", "count", "first try", "retried", "fallback"),
                List.of(rates(Counts.REACTIONS), rates(Counts.SESSIONS)),
                notes));
    }

    AuditSection qualityControl() {
        List<List<JsonNode>> rows = new ArrayList<>();
        Arrays.stream(Fault.Reason.values())
                .filter(reason -> count(reason.count()) > 0)
                .forEach(reason ->
                        rows.add(AuditSection.row("sessions rejected", reason.meaning(), count(reason.count()))));
        rows.add(AuditSection.row("investors dropped", "a session failed every attempt", count(Counts.DROPPED)));
        rows.add(AuditSection.row("items dropped", "a session repeats another investor's", count(Duplicates.COUNT)));
        return new AuditSection(
                "Quality control",
                List.of("what", "because", "count"),
                rows,
                rows.size() > 2 ? List.of("Each rejected attempt counts once under each of its reasons.") : List.of());
    }

    private List<JsonNode> rates(String of) {
        return AuditSection.row(
                of,
                total(of),
                Tables.share((double) count(Counts.Outcome.FIRST_TRY.count(of)), total(of)),
                Tables.share((double) count(Counts.Outcome.RETRIED.count(of)), total(of)),
                Tables.share((double) count(Counts.Outcome.FALLBACK.count(of)), total(of)));
    }

    private long total(String of) {
        return Arrays.stream(Counts.Outcome.values())
                .mapToLong(outcome -> count(outcome.count(of)))
                .sum();
    }

    private long count(String name) {
        return counts.getOrDefault(name, 0L);
    }
}
