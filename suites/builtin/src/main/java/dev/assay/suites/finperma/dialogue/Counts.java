package dev.assay.suites.finperma.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the manifest counts of narration and quality control. A dropped investor's attempts count too. */
public final class Counts {
    public static final String REACTIONS = "reactions";
    public static final String SESSIONS = "sessions";
    public static final String DROPPED = "investors_dropped";

    /** How a narrator's work on a reaction or a session ended. */
    public enum Outcome {
        FIRST_TRY,
        RETRIED,
        FALLBACK,
        /** A session that failed every attempt, the template's too. */
        LOST;

        public String count(String of) {
            return of + "_" + name().toLowerCase(Locale.ROOT);
        }

        private static Outcome of(boolean narrated, boolean retried) {
            if (!narrated) {
                return FALLBACK;
            }
            return retried ? RETRIED : FIRST_TRY;
        }
    }

    private Counts() {}

    static Map<String, Long> of(boolean hasNarrator, List<Episode> episodes, List<Sitting> sittings) {
        List<String> counted = new ArrayList<>();
        if (hasNarrator) {
            episodes.forEach(
                    episode -> counted.add(Outcome.of(episode.origin() == Episode.Origin.LLM, episode.attempts() > 1)
                            .count(REACTIONS)));
            for (Sitting sitting : sittings) {
                if (sitting.phase() == Sitting.Phase.KEPT) {
                    counted.add(
                            Outcome.of(sitting.narrated(), !sitting.rejections().isEmpty())
                                    .count(SESSIONS));
                } else if (sitting.phase() == Sitting.Phase.LOST) {
                    counted.add(Outcome.LOST.count(SESSIONS));
                }
            }
        }
        sittings.stream()
                .flatMap(sitting -> sitting.rejections().stream())
                .flatMap(List::stream)
                .forEach(reason -> counted.add(reason.count()));
        if (sittings.stream().anyMatch(sitting -> sitting.phase() == Sitting.Phase.LOST)) {
            counted.add(DROPPED);
        }
        return counted.stream().collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    }
}
