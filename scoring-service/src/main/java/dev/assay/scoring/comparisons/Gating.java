package dev.assay.scoring.comparisons;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.comparison.Side;
import dev.assay.contracts.comparison.Verdict;
import dev.assay.contracts.run.RunDesign;
import dev.assay.scoring.metrics.Fold;
import dev.assay.scoring.metrics.Level;
import dev.assay.scoring.metrics.Pairing;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out a {@link Gate}. */
final class Gating implements Inquiry<Gate> {
    private static final int MOST_DEMANDS = 100;

    private final Reference run;
    private final @Nullable Matchup matchup;
    private final Policy policy;
    private final List<CheckGroup<?>> groups = new ArrayList<>();
    private final Overlap overlap;
    private final Set<String> assumptions = new LinkedHashSet<>();

    /** The matchup is null if the policy has only floors and ceilings. */
    Gating(Reference run, @Nullable Matchup matchup, Policy policy) {
        this.run = run;
        this.matchup = matchup;
        this.policy = policy;
        ScoringStage stage = Suites.named(run.run().suite()).scoring();
        if (policy.checksOrDefault().size() > MOST_DEMANDS) {
            throw new BadInput("a policy may list at most " + MOST_DEMANDS + " checks");
        }
        List<Matchup.Pair> pairs = matchup == null ? List.of() : matchup.pairs();
        List<Side> sides = matchup == null
                ? run.sides()
                : pairs.stream().map(Matchup.Pair::run).distinct().toList();
        if (pairs.stream().anyMatch(pair -> pair.run().equals(pair.against()))) {
            throw againstItself(run.run());
        }
        this.overlap = new Overlap(pairs);
        for (Policy.Rule rule : policy.checksOrDefault()) {
            for (Demand demand : Demand.of(rule, stage)) {
                if (demand.kind() == Gate.Kind.MARGIN) {
                    pairs.forEach(pair -> groups.add(new CheckGroup<>(
                            demand,
                            pair.run(),
                            slice -> new Pairing(pair.run(), pair.against(), demand.estimator(), slice),
                            (judge, pairing) -> margin(judge, pair, demand, pairing))));
                } else {
                    sides.forEach(side -> groups.add(new CheckGroup<>(
                            demand,
                            side,
                            slice -> new Level(side, stage, demand.estimator(), slice),
                            (judge, level) -> judge.bound(side, demand, level))));
                }
            }
        }
    }

    static BadInput againstItself(RunDesign run) {
        return new BadInput("run " + run.run() + " would be gated against itself, which could only pass; check that the"
                + " new run was started, or name another run, subject or variant with --against");
    }

    private Gate.Check margin(Judge judge, Matchup.Pair pair, Demand demand, Pairing pairing) {
        Gate.Check check = judge.margin(pair, demand, pairing);
        if (check.verdict() == Verdict.GO) {
            pairing.result()
                    .flatMap(paired -> judge.assumption(paired, demand.limit()))
                    .ifPresent(assumptions::add);
        }
        return check;
    }

    @Override
    public List<RunDesign> runs() {
        return matchup == null
                ? List.of(run.run())
                : List.of(run.run(), matchup.against().run());
    }

    @Override
    public Fold fold() {
        return Fold.all(List.of(Fold.all(groups), overlap));
    }

    @Override
    public Gate answer() {
        List<String> notes = new ArrayList<>();
        if (matchup != null) {
            notes.addAll(matchup.notes(overlap.items(), List.of()));
        }
        Optional<String> unfinished = runs().stream()
                .filter(each -> !each.complete())
                .findFirst()
                .map(each -> "Run " + each.run() + " is " + each.state().word()
                        + ", and only one that ran to its end is judged.");
        if (unfinished.isEmpty()) {
            groups.forEach(CheckGroup::requireItems);
        }
        Judge judge = new Judge(
                groups.stream().mapToInt(group -> group.folds().size()).sum(), policy.maxErrorsOrDefault(), unfinished);
        List<Gate.Check> checks =
                groups.stream().flatMap(group -> group.checks(judge)).toList();
        if (checks.size() > 1) {
            notes.add("Go needs all " + checks.size() + " checks, and no-go one, so the end of each interval that can"
                    + " fail a check is widened for their number.");
        }
        notes.addAll(notes());
        Verdict verdict = checks.stream()
                .map(Gate.Check::verdict)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        if (verdict == Verdict.GO) {
            notes.addAll(assumptions);
        }
        return new Gate(
                verdict, run.run().suite(), verdict == Verdict.INCONCLUSIVE ? moreItems(checks) : null, checks, notes);
    }

    /** Enough for every open check, if the new items fall into slices as these do. */
    private @Nullable Long moreItems(List<Gate.Check> checks) {
        long all = matchup == null ? run.run().items() : overlap.items();
        long most = 0;
        for (Gate.Check check : checks) {
            if (check.verdict() == Verdict.INCONCLUSIVE) {
                Long more = check.moreItems();
                if (more == null) {
                    return null;
                }
                most = Math.max(most, Math.round((double) more * all / check.items()));
            }
        }
        return most;
    }
}
