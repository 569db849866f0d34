package dev.assay.suites.finperma.plan;

import dev.assay.suites.finperma.question.Truth;
import java.util.List;

/** A question that one member of a cohort could be asked. */
record Offer(int member, Truth truth) {
    String gold() {
        return truth.gold();
    }

    /** @param strict whether the answer before their latest event must be an option too */
    boolean fits(List<String> options, boolean strict) {
        return options.stream().noneMatch(option -> option.equals(truth.rival()))
                && (!strict || options.contains(truth.previous()));
    }

    /** Whether their latest event changed the answer. */
    boolean isChanged() {
        return truth.previous() != null && !truth.previous().equals(truth.gold());
    }
}
