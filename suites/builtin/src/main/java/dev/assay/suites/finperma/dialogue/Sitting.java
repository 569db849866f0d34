package dev.assay.suites.finperma.dialogue;

import dev.assay.suites.finperma.quality.Fault;
import dev.assay.suites.finperma.story.Scene;
import java.util.List;
import java.util.stream.Stream;

/**
 * One session on its way through quality control.
 *
 * @param scene the draft while it is to be written, and then the words to be voted on or kept
 * @param rejections for each rejected attempt, its reasons
 * @param violations those of the last one
 */
record Sitting(
        Phase phase, Scene scene, boolean narrated, List<List<Fault.Reason>> rejections, List<String> violations) {
    enum Phase {
        /** It has no words yet. */
        DUE,
        WRITING,
        VOTING,
        KEPT,
        LOST
    }

    static Sitting of(Scene draft) {
        return new Sitting(Phase.DUE, draft, false, List.of(), List.of());
    }

    Sitting in(Phase next) {
        return new Sitting(next, scene, narrated, rejections, violations);
    }

    Sitting worded(Scene words, boolean byNarrator) {
        return new Sitting(phase, words, byNarrator, rejections, violations);
    }

    Sitting rejected(List<Fault> faults) {
        List<Fault.Reason> reasons =
                faults.stream().map(Fault::reason).distinct().sorted().toList();
        return new Sitting(
                Phase.DUE,
                scene,
                false,
                Stream.concat(rejections.stream(), Stream.of(reasons)).toList(),
                faults.stream().map(Fault::text).toList());
    }

    boolean hasWords() {
        return phase == Phase.VOTING || phase == Phase.KEPT;
    }
}
