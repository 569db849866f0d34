package dev.assay.suites.finperma.event;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.persona.Checks;
import java.util.Comparator;
import java.util.List;

/** The {@code timelines} part of the coefficient file, which explains each field. */
public record TimelineRules(Length events, List<Integer> spacingDays, int shockSeverity) {
    public TimelineRules {
        if (spacingDays.isEmpty()) {
            throw new BadInput("spacingDays needs at least one number");
        }
        // The unrelated sessions need days of their own between two events.
        spacingDays.forEach(days -> Checks.between("spacingDays", days, 7, 3650));
        spacingDays = spacingDays.stream().sorted(Comparator.reverseOrder()).toList();
        Checks.between("shockSeverity", shockSeverity, 1, Event.MAX_SEVERITY);
    }
}
