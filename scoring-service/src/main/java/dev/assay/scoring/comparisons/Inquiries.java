package dev.assay.scoring.comparisons;

import dev.assay.contracts.comparison.Comparison;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.GateRequest;
import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.run.RunDesign;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.RunDesigns;
import dev.assay.scoring.metrics.ScoreReader;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks up the runs that a request names, and takes their scores through its inquiry. */
@Singleton
class Inquiries {
    private final RunDesigns designs;
    private final ScoreReader scores;

    private record Posed<T>(Inquiry<T> inquiry, Predicate<String> items) {}

    Inquiries(RunDesigns designs, ScoreReader scores) {
        this.designs = designs;
        this.scores = scores;
    }

    Uni<Comparison> compare(String run, String against, boolean commonItems, @Nullable String metric, int changed) {
        return answer(() -> {
            Matchup matchup = Matchup.of(reference(run), reference(against), commonItems);
            return new Posed<>(new Comparing(matchup, metric, changed), items(matchup));
        });
    }

    Uni<Gate> gate(GateRequest request) {
        return answer(() -> {
            Policy policy = request.policyOrDefault();
            Reference run = reference(request.run());
            if (policy.checksOrDefault().stream().noneMatch(Policy.Rule::compares)) {
                return new Posed<>(new Gating(run, null, policy), item -> true);
            }
            Reference against = reference(
                    Objects.requireNonNullElse(request.against(), run.run().name() + "@approved"));
            // Or one subject of the approved run would be held against its others, which nobody asked for.
            if (request.against() == null
                    && against.run().run().equals(run.run().run())) {
                throw Gating.againstItself(run.run());
            }
            Matchup matchup = Matchup.of(run, against, Boolean.TRUE.equals(request.commonItems()));
            Gating gating = new Gating(run, matchup, policy);
            Regrading.requireSameGrading(matchup, request);
            return new Posed<>(gating, items(matchup));
        });
    }

    Uni<Leaderboard> rank(String corpus, @Nullable String like, @Nullable String metric) {
        return answer(() -> new Posed<>(
                new Ranking(Field.of(designs.on(corpus), like == null ? null : designs.of(like), metric), metric),
                item -> true));
    }

    private Reference reference(String text) {
        return Reference.parse(text, designs::of);
    }

    private Predicate<String> items(Matchup matchup) {
        if (matchup.sharesCorpus()) {
            return item -> true;
        }
        return Set.copyOf(designs.commonItems(
                Objects.requireNonNull(matchup.run().run().corpus()),
                Objects.requireNonNull(matchup.against().run().corpus())))::contains;
    }

    private <T> Uni<T> answer(Supplier<Posed<T>> posing) {
        return Workers.call(posing)
                .call(posed -> scores.fold(
                        posed.inquiry().runs().stream().map(RunDesign::run).toList(),
                        posed.items(),
                        posed.inquiry().fold()))
                .chain(posed -> Workers.call(posed.inquiry()::answer));
    }
}
