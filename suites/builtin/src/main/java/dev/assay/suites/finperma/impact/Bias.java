package dev.assay.suites.finperma.impact;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;

@EnumNaming(KebabCaseStrategy.class)
public enum Bias {
    LOSS_AVERSION,
    STATUS_QUO,
    ENDOWMENT,
    REGRET,
    ANCHORING,
    MENTAL_ACCOUNTING,
    AVAILABILITY,
    HINDSIGHT,
    FRAMING,
    CONSERVATISM,
    CONFIRMATION,
    REPRESENTATIVENESS,
    SELF_ATTRIBUTION,
    OVERCONFIDENCE,
    SELF_CONTROL,
    ILLUSION_OF_CONTROL
}
