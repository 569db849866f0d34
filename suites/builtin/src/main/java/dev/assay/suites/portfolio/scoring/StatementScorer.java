package dev.assay.suites.portfolio.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.stage.Pooled;
import dev.assay.suites.stage.Scorer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns an account's statement into its scores. One that is not defined is left out, and never 0. */
final class StatementScorer implements Scorer {
    static final String RETURN = "total_return";
    private static final String GAINS = "sale_gains";
    private static final String LOSSES = "sale_losses";
    /** It orders windows as their own profit factors do, and has a value where those have none. */
    private static final String GAIN_SHARE = "sale_gain_share";

    /** A mean of the windows' own ratios would be decided by a rare one with tiny losses. */
    static final Pooled PROFIT_FACTOR = Pooled.ratio("profit_factor", GAIN_SHARE, GAINS, LOSSES);

    static final List<MetricDefinition> METRICS = List.of(
            new MetricDefinition(RETURN, true, -1.0, null),
            new MetricDefinition("sharpe", true, null, null),
            new MetricDefinition("max_drawdown", false, 0.0, null),
            new MetricDefinition(PROFIT_FACTOR.name(), true, 0.0, null),
            new MetricDefinition("turnover", false, 0.0, null),
            new MetricDefinition("excess_return", true, null, null));

    static final List<MetricDefinition> DETAILS = Stream.concat(
                    Stream.of(new MetricDefinition("benchmark_return", true, -1.0, null)),
                    Stream.of("costs", "trades", "refused_orders", "unreadable_replies", "missed_decisions")
                            .map(name -> new MetricDefinition(name, false, 0.0, null)))
            .toList();

    @Override
    public String name() {
        return Window.SCORER;
    }

    @Override
    public List<String> scores() {
        return List.of(RETURN);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Statement statement = Json.read(reply, Statement.class);
        Statement.Benchmark benchmark = Json.read(gold, Statement.Benchmark.class);
        double benchmarkReturn = Statement.change(benchmark.start(), benchmark.end());
        Map<String, Double> values = new HashMap<>();
        values.put(RETURN, statement.totalReturn());
        statement.sharpe(benchmark.barsAYear()).ifPresent(value -> values.put("sharpe", value));
        values.put("max_drawdown", statement.maxDrawdown());
        statement.profitFactor().ifPresent(value -> values.put(PROFIT_FACTOR.name(), value));
        values.put(GAINS, statement.gains().doubleValue() / benchmark.start().doubleValue());
        values.put(LOSSES, statement.losses().doubleValue() / benchmark.start().doubleValue());
        double moved = statement.gains().add(statement.losses()).doubleValue();
        values.put(GAIN_SHARE, moved == 0 ? 0.5 : statement.gains().doubleValue() / moved);
        values.put("turnover", statement.turnover());
        values.put("excess_return", statement.totalReturn() - benchmarkReturn);
        values.put("benchmark_return", benchmarkReturn);
        values.put("costs", statement.costs().doubleValue() / benchmark.start().doubleValue());
        values.put("trades", (double) statement.trades());
        values.put("refused_orders", (double) statement.refused());
        values.put("unreadable_replies", (double) statement.unreadable());
        values.put("missed_decisions", (double) statement.missed());
        boolean valid = statement.unreadable() < statement.answered();
        return new Score(
                valid, values, valid ? null : "no reply could be read as orders, so the account stayed in cash");
    }
}
