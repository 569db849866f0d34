package dev.assay.contracts.run;

import java.util.List;

/**
 * Which of a run's trials vary together from one run to the next.
 *
 * @param statefulSubjects one conversation of these steers a whole cluster, anew in each repeat
 * @param memoryVariants a model makes what these recall, once for a cluster and all its repeats
 */
public record Draws(int repeats, List<String> statefulSubjects, List<String> memoryVariants) {
    public static final Draws SINGLE = new Draws(1, List.of(), List.of());

    public boolean steerClusters() {
        return !statefulSubjects.isEmpty() || !memoryVariants.isEmpty();
    }

    public boolean steerClusters(String subject, String variant) {
        return statefulSubjects.contains(subject) || memoryVariants.contains(variant);
    }

    /** Whether its repeats are shown what one memory recalled, and so don't vary apart. */
    public boolean sharesRecalls(String subject, String variant) {
        return memoryVariants.contains(variant) && !statefulSubjects.contains(subject);
    }
}
