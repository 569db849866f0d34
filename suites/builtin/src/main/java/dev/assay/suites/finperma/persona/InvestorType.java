package dev.assay.suites.finperma.persona;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;

/** Pompian's four behavioural investor types. */
@EnumNaming(KebabCaseStrategy.class)
public enum InvestorType {
    PASSIVE_PRESERVER,
    FRIENDLY_FOLLOWER,
    INDEPENDENT_INDIVIDUALIST,
    ACTIVE_ACCUMULATOR;

    public boolean isActive() {
        return this == INDEPENDENT_INDIVIDUALIST || this == ACTIVE_ACCUMULATOR;
    }
}
