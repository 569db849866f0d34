package dev.assay.run.trialstore;

import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RoleUsage;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.math.BigDecimal;
import java.util.List;

/** What a run's judge and memories have taken. A stateful subject's answers are not here, but with its other replies. */
public final class RoleTable {

    private RoleTable() {}

    public static Uni<List<RoleUsage>> of(Tx tx, String run) {
        return tx.list(
                """
                select role, model, variant, calls, input, cached, output, reasoning, usd::text, latency_ms
                from run.role_usage where run = $1 order by role, model, variant""",
                row -> new RoleUsage(
                        row.text(0),
                        row.text(1),
                        row.text(2),
                        row.number(3),
                        new Usage(
                                row.number(4),
                                row.number(5),
                                row.number(6),
                                row.number(7),
                                new BigDecimal(row.text(8))),
                        row.number(9)),
                run);
    }

    static Uni<Void> add(Tx tx, String run, RoleUsage role) {
        Usage usage = role.usage();
        return tx.execute(
                """
                insert into run.role_usage as old values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10::text::numeric, $11)
                on conflict (run, role, model, variant) do update
                set calls = old.calls + $5, input = old.input + $6, cached = old.cached + $7, output = old.output + $8,
                  reasoning = old.reasoning + $9, usd = old.usd + excluded.usd, latency_ms = old.latency_ms + $11""",
                run,
                role.role(),
                role.model(),
                role.variant(),
                role.calls(),
                usage.inputTokens(),
                usage.cachedInputTokens(),
                usage.outputTokens(),
                usage.reasoningTokens(),
                usage.usd().toPlainString(),
                role.latencyMs());
    }
}
