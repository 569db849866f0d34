package dev.assay.e2e.faults;

import dev.assay.contracts.score.Metric;
import dev.assay.e2e.faults.Evidence.Answer;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The trials that a fault may turn into errors by design, and what must hold of them in place of equality. */
final class Forfeits {
    private static final int ATTEMPTS = 3;
    private static final double ROUNDING = 1e-9;
    private static final String ACCURACY = "accuracy";
    private static final Pattern UNWRITTEN =
            Pattern.compile("could not be written to .*may or may not have arrived", Pattern.DOTALL);
    private static final Map<String, Pattern> CAUSES = Map.of(
            Workload.LIVE, Pattern.compile("came too late to count|could not be put before the close"),
            Workload.MEMORY, UNWRITTEN,
            Workload.STATEFUL, UNWRITTEN);

    private Forfeits() {}

    /** Their cells. */
    static Set<String> of(Run run) {
        Pattern cause = CAUSES.get(run.name());
        return run.answers().stream()
                .filter(answer -> cause != null
                        && answer.error() != null
                        && cause.matcher(answer.error()).find())
                .map(Answer::cell)
                .collect(Collectors.toSet());
    }

    static List<String> onlyByTheRules(List<Run> runs, List<Visit> visits) {
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            Set<String> cells = of(run);
            if (cells.isEmpty()) {
                continue;
            }
            if (run.name().equals(Workload.LIVE)) {
                if (cells.stream().anyMatch(cell -> cell.startsWith(Replay.FIRST_DAY))) {
                    findings.add(run.about("was late for the bar that waited for it"));
                }
            } else if (attempts(run, visits) != ATTEMPTS) {
                findings.add(run.about("gave up after " + attempts(run, visits) + " attempts"));
            }
            if (run.trials().stream()
                    .anyMatch(trial ->
                            cells.contains(trial.cell()) && !trial.scores().isEmpty())) {
                findings.add(run.about("has scores for a trial that it forfeited"));
            }
            if (!accuracyIsThatOfTheRest(run)) {
                findings.add(run.about("has an accuracy that is not the mean of its other trials"));
            }
        }
        return findings;
    }

    private static long attempts(Run run, List<Visit> visits) {
        return Conversations.of(visits).stream()
                .map(calls -> calls.get(0))
                .filter(first -> first.name().equals(run.name()) && run.wasOpenAt(first.at()))
                .count();
    }

    /** These runs have one variant, and one subject that bears their name. */
    private static boolean accuracyIsThatOfTheRest(Run run) {
        OptionalDouble mean = run.trials().stream()
                .map(trial -> trial.scores().get(ACCURACY))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .average();
        List<Double> given = run.metrics().stream()
                .filter(metric -> metric.subject().equals(run.name())
                        && metric.metric().equals(ACCURACY)
                        && metric.slice().isEmpty())
                .map(Metric::value)
                .filter(Objects::nonNull)
                .toList();
        return mean.isEmpty()
                ? given.isEmpty()
                : given.size() == 1 && Math.abs(given.get(0) - mean.getAsDouble()) < ROUNDING;
    }
}
