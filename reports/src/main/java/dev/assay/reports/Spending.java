package dev.assay.reports;

import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RoleUsage;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.SubjectResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What a run has spent, in words. */
public final class Spending {
    private Spending() {}

    /** Such as "$0.0425 of $20 spent". Empty for a run without a budget. */
    public static Optional<String> budget(RunResult run) {
        Usage spent = run.spent();
        return Optional.ofNullable(run.budget()).map(budget -> {
            StringJoiner limits = new StringJoiner(" and ", "", " spent");
            if (budget.usd() != null) {
                limits.add(Figures.dollars(spent.usd()) + " of $"
                        + budget.usd().stripTrailingZeros().toPlainString());
            }
            if (budget.tokens() != null) {
                limits.add(Text.count(spent.tokens()) + " of " + Text.count(budget.tokens()) + " tokens");
            }
            return limits.toString();
        });
    }

    /** The budget, or else the cost so far. Empty while there is neither. */
    public static Optional<String> soFar(RunResult run) {
        return budget(run)
                .or(() -> Optional.of(run.spent().usd())
                        .filter(usd -> usd.signum() > 0)
                        .map(usd -> Figures.dollars(usd) + " spent"));
    }

    /** The calls of judges and memories, which no subject's own figures include. */
    static Table roles(RunResult run) {
        Table table =
                new Table("role", "model", "variant", ">calls", ">tokens in", ">tokens out", ">cost", ">time in calls");
        for (RoleUsage role : run.roles()) {
            table.row(
                    role.role(),
                    role.model(),
                    role.variant(),
                    Text.count(role.calls()),
                    Text.count(role.usage().inputTokens()),
                    Text.count(role.usage().outputTokens()),
                    Figures.cost(role.usage().usd()),
                    Text.duration(Duration.ofMillis(role.latencyMs())));
        }
        return table;
    }

    /** Names the models whose tokens are in the total while their cost is not. Empty if no cost is shown. */
    static Optional<String> unpriced(RunResult run) {
        List<String> models = Stream.concat(
                        run.subjects().stream()
                                .filter(subject -> isUnpriced(subject.usage()))
                                .map(SubjectResult::name),
                        run.roles().stream()
                                .filter(role -> isUnpriced(role.usage()))
                                .map(RoleUsage::model))
                .distinct()
                .toList();
        return models.isEmpty() || run.spent().usd().signum() == 0
                ? Optional.empty()
                : Optional.of("The total cost leaves out what has no price: " + String.join(", ", models) + ".");
    }

    private static boolean isUnpriced(Usage usage) {
        return usage.tokens() > 0 && usage.usd().signum() == 0;
    }

    static String describe(Usage usage) {
        return Text.count(usage.inputTokens()) + " tokens in, " + Text.count(usage.outputTokens()) + " out"
                + (usage.usd().signum() == 0 ? "" : ", " + Figures.dollars(usage.usd()));
    }
}
