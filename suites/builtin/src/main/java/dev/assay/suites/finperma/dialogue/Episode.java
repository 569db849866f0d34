package dev.assay.suites.finperma.dialogue;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import dev.assay.suites.finperma.impact.Impact;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.wording.Words;
import java.util.List;

/**
 * The record of one event, for an audit.
 *
 * @param atLimit whether it leaves the investor's risk at one of its limits
 * @param attempts how often a model was asked for the reaction
 * @param violations those of the last attempt that was rejected
 */
public record Episode(
        Impact impact, boolean atLimit, EventReaction reaction, int attempts, Origin origin, List<String> violations) {
    public static final String BLOCK = "episode";

    @EnumNaming(KebabCaseStrategy.class)
    public enum Origin {
        LLM,
        TEMPLATE
    }

    static Episode template(Impact impact, World world, Words words) {
        return new Episode(
                impact,
                world.isAtLimit(impact.after()),
                EventReaction.template(impact, words),
                0,
                Origin.TEMPLATE,
                List.of());
    }

    Episode accepting(EventReaction narrated) {
        return new Episode(impact, atLimit, narrated, attempts + 1, Origin.LLM, violations);
    }

    Episode rejecting(List<String> found) {
        return new Episode(impact, atLimit, reaction, attempts + 1, origin, found);
    }
}
