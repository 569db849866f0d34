package dev.assay.scoring.comparisons;

import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Side;
import dev.assay.contracts.run.RunDesign;
import dev.assay.contracts.score.Metric;
import dev.assay.scoring.metrics.Fold;
import dev.assay.scoring.metrics.Level;
import dev.assay.scoring.metrics.Pairing;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.statistics.Estimator;
import dev.assay.suites.statistics.Student;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a {@link Leaderboard}. */
final class Ranking implements Inquiry<Leaderboard> {
    /** With more errors a value says more of which items were answered than of the subject. */
    private static final double MOST_ERRORS = 0.1;

    private final Field field;
    private final Estimator estimator;
    private final List<Level> levels = new ArrayList<>();
    private final Map<List<Integer>, Pairing> pairings = new HashMap<>();

    private record Row(int entrant, Metric result, boolean ranked) {}

    Ranking(Field field, @Nullable String metric) {
        List<Field.Entrant> entrants = field.entrants();
        ScoringStage stage = Suites.named(field.newest().suite()).scoring();
        this.field = field;
        this.estimator = Inquiry.estimator(stage, metric);
        for (int one = 0; one < entrants.size(); one++) {
            Side side = entrants.get(one).side();
            levels.add(new Level(side, stage, estimator, Map.of()));
            for (int other = 0; other < one; other++) {
                pairings.put(
                        List.of(one, other),
                        new Pairing(side, entrants.get(other).side(), estimator, Map.of()));
            }
        }
    }

    @Override
    public List<RunDesign> runs() {
        return field.entrants().stream().map(Field.Entrant::run).distinct().toList();
    }

    @Override
    public Fold fold() {
        return Fold.all(List.of(Fold.all(levels), Fold.all(pairings.values())));
    }

    @Override
    public Leaderboard answer() {
        List<Row> rows = IntStream.range(0, levels.size())
                .mapToObj(this::row)
                .sorted(Comparator.<Row, Boolean>comparing(row -> !row.ranked())
                        .thenComparingDouble(row -> -estimator.direction()
                                * Objects.requireNonNullElse(row.result().value(), 0.0))
                        .thenComparing(row -> row.result().subject())
                        .thenComparing(row -> row.result().variant()))
                .toList();
        List<Row> ranked = rows.stream().filter(Row::ranked).toList();
        List<String> notes = new ArrayList<>(field.notes());
        if (ranked.size() < rows.size()) {
            notes.add(
                    "An entry has no rank if it lacks the metric, or over a tenth of its trials have no usable score.");
        }
        notes.addAll(notes());
        RunDesign run = field.newest();
        return new Leaderboard(
                Objects.requireNonNull(run.corpus()),
                run.suite(),
                estimator.name(),
                estimator.definition().higherIsBetter(),
                run.items(),
                rows.stream().map(row -> entry(row, ranked)).toList(),
                notes);
    }

    private Row row(int entrant) {
        Level level = levels.get(entrant);
        Metric result = level.reported();
        return new Row(entrant, result, result.value() != null && level.missing() <= MOST_ERRORS);
    }

    /** Its comparisons share one 5% among them, so a rank is too low in at most that share of boards. */
    private Leaderboard.Entry entry(Row row, List<Row> ranked) {
        Field.Entrant entrant = field.entrants().get(row.entrant());
        List<Integer> ties = new ArrayList<>();
        int rank = 1;
        for (int place = 0; row.ranked() && place < ranked.size(); place++) {
            int other = ranked.get(place).entrant();
            if (other != row.entrant()) {
                int sign = lead(row.entrant(), other, Student.TAIL / (ranked.size() - 1));
                rank += sign < 0 ? 1 : 0;
                if (sign == 0) {
                    ties.add(place);
                }
            }
        }
        return new Leaderboard.Entry(row.ranked() ? rank : null, entrant.side(), entrant.kind(), row.result(), ties);
    }

    /** 1 if the first is surely better, -1 if the second is, and otherwise 0. */
    private int lead(int one, int other, double tail) {
        if (one < other) {
            return -lead(other, one, tail);
        }
        Pairing pairing = Objects.requireNonNull(pairings.get(List.of(one, other)));
        return switch (Pairing.standing(pairing.result().flatMap(paired -> paired.interval(tail, tail)))) {
            case BETTER -> 1;
            case WORSE -> -1;
            case UNCLEAR -> 0;
        };
    }
}
