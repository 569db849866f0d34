package dev.assay.scoring.comparisons;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Side;
import dev.assay.contracts.run.RunDesign;
import dev.assay.contracts.run.SubjectResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The runs of a leaderboard, and each subject and variant's newest result among them. */
record Field(List<Entrant> entrants, List<String> notes) {
    /** Every pair of them is compared. */
    private static final int MOST_ENTRANTS = 50;

    record Entrant(RunDesign run, Side side, SubjectResult.Kind kind) {}

    /** A sample is seeded by its corpus, so runs that agree in these have the same items and the same marking. */
    private record Terms(
            long items, ObjectNode scoring, @Nullable String judge) {
        static Terms of(RunDesign run) {
            return new Terms(run.items(), run.scoring(), run.judge());
        }
    }

    /** Takes runs newest first. Without one to be like, it picks those that cover most items, and then the largest field. */
    static Field of(List<RunDesign> runs, @Nullable RunDesign like) {
        List<RunDesign> complete = runs.stream().filter(RunDesign::complete).toList();
        if (like != null && !complete.contains(like)) {
            throw new BadInput("run " + like.run() + " is not a finished run on this corpus");
        }
        Map<Terms, List<RunDesign>> groups =
                complete.stream().collect(Collectors.groupingBy(Terms::of, LinkedHashMap::new, Collectors.toList()));
        List<RunDesign> chosen = groups.values().stream()
                .filter(group -> like == null || group.contains(like))
                .min(Comparator.<List<RunDesign>>comparingLong(
                                group -> -group.get(0).items())
                        .thenComparingInt(group -> -entrants(group).size()))
                .orElseThrow(() -> new BadInput("no run on this corpus has finished yet"));
        List<String> notes = new ArrayList<>();
        complete.stream()
                .filter(run -> !chosen.contains(run))
                .findFirst()
                .ifPresent(other -> notes.add(("Runs with another sample, judge or scoring are left out, %d in all. For"
                                + " the newest one's board, add --like %s.")
                        .formatted(complete.size() - chosen.size(), other.run())));
        List<Entrant> entrants = entrants(chosen);
        if (entrants.size() > MOST_ENTRANTS) {
            notes.add("Only the newest " + MOST_ENTRANTS + " of " + entrants.size() + " entries are shown.");
        }
        return new Field(entrants.stream().limit(MOST_ENTRANTS).toList(), notes);
    }

    /** A baseline that no spec names is entered once, and not under every variant. */
    private static List<Entrant> entrants(List<RunDesign> runs) {
        Map<List<String>, Entrant> newest = new LinkedHashMap<>();
        for (RunDesign run : runs) {
            for (RunDesign.Member subject : run.subjects()) {
                if (subject.kind() != SubjectResult.Kind.ORACLE) {
                    for (String variant :
                            subject.named() ? run.variants() : run.variants().subList(0, 1)) {
                        newest.putIfAbsent(
                                List.of(subject.name(), variant),
                                new Entrant(
                                        run, new Side(run.run(), run.name(), subject.name(), variant), subject.kind()));
                    }
                }
            }
        }
        return List.copyOf(newest.values());
    }
}
