package dev.assay.suites.convfinre.persona;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The questionnaire's 18 fields, in the order in which the interview comes to them. */
public enum Field {
    GENDER(1, About.CIRCUMSTANCES),
    AGE_GROUP(1, About.CIRCUMSTANCES),
    STATE(1, About.CIRCUMSTANCES),
    OCCUPATION(1, About.BOTH),
    LIFE_STAGE(1, About.CIRCUMSTANCES),
    INCOME_BRACKET(2, About.CIRCUMSTANCES),
    INCOME_LIQUIDITY(2, About.CIRCUMSTANCES),
    TOTAL_ASSETS(2, About.CIRCUMSTANCES),
    LIABILITIES(2, About.CIRCUMSTANCES),
    EMERGENCY_MONTHS(2, About.CIRCUMSTANCES),
    LARGE_EXPENSE(2, About.CIRCUMSTANCES),
    GOALS(3, About.BOTH),
    EXPERIENCE_YEARS(3, About.BOTH),
    INSTRUMENTS(3, About.OUTLOOK),
    LITERACY(3, About.OUTLOOK),
    REACTION_TO_FALL(4, About.OUTLOOK),
    RISK_ATTITUDE(4, About.OUTLOOK),
    SOCIAL_INFLUENCE(4, About.OUTLOOK);

    private enum About {
        CIRCUMSTANCES,
        OUTLOOK,
        BOTH
    }

    private final int exchange;
    private final About about;

    Field(int exchange, About about) {
        this.exchange = exchange;
        this.about = about;
    }

    static Optional<Field> named(String key) {
        return Arrays.stream(values()).filter(field -> field.key().equals(key)).findFirst();
    }

    /** Its name in imported questionnaires and in the phrasebooks. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The exchange of the interview in which it is told, from 1. */
    public int exchange() {
        return exchange;
    }

    /** Whether an answer to one could contradict an answer to the other. */
    boolean bearsOn(Field other) {
        return about == other.about || about == About.BOTH || other.about == About.BOTH;
    }
}
