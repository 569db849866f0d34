package dev.assay.suites.mila.plan;

import dev.assay.contracts.BadInput;
import dev.assay.suites.wording.Language;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code generate} may say. Without {@code trades}, the study is simulated.
 *
 * @param personas how many investors to simulate, or how many of the imported ones to take
 */
public record Options(
        @Nullable String trades,
        @Nullable String prices,
        @Nullable Long seed,
        @Nullable Integer personas,
        @Nullable Integer days,
        @Nullable Double effect,
        @Nullable Double confounding,
        @Nullable Language language,
        @Nullable String narrator) {
    private static final int MOST_PERSONAS = 10_000;
    private static final int MOST_DAYS = 260;
    private static final double LARGEST_EFFECT = 0.3;

    public Options {
        BadInput.requireAtLeast("personas", personas, 1);
        if (trades == null && personas != null && personas > MOST_PERSONAS) {
            throw new BadInput("personas must be at most " + MOST_PERSONAS + ", not " + personas);
        }
        BadInput.requireWithin("days", days, 2, MOST_DAYS);
        BadInput.requireWithin("effect", effect, 0, LARGEST_EFFECT);
        BadInput.requireWithin("confounding", confounding, 0, LARGEST_EFFECT);
        if (trades != null && (days != null || effect != null || confounding != null)) {
            throw new BadInput("days, effect and confounding shape a simulated study, and don't go with trades");
        }
        if (language == Language.ZH) {
            throw new BadInput("this suite's prompts are in English only; leave out language");
        }
        if (narrator != null && !narrator.equals("template")) {
            throw new BadInput("this suite has no dialogues to narrate; for profiles by a model, give roles: {analyst: "
                    + narrator + "}");
        }
    }

    /** With the defaults, which for a simulated study are the paper's size and about its estimate. */
    Options filled() {
        long seedOrZero = Objects.requireNonNullElse(seed, 0L);
        return trades != null
                ? new Options(trades, prices, seedOrZero, personas, null, null, null, null, null)
                : new Options(
                        null,
                        prices,
                        seedOrZero,
                        Objects.requireNonNullElse(personas, 80),
                        Objects.requireNonNullElse(days, 63),
                        Objects.requireNonNullElse(effect, 0.04),
                        Objects.requireNonNullElse(confounding, 0.0),
                        null,
                        null);
    }
}
