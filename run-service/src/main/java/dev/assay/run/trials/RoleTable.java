package dev.assay.run.trials;

import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RoleUsage;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Work;
import io.smallrye.mutiny.Uni;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a run's judge and memories have taken. A stateful subject's answers are not here, but with its other replies. */
public final class RoleTable {
    private record Key(String run, String role, String model, String variant) {}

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

    /** Each result's note is the id of its {@link Errand}. */
    static Uni<Void> book(Tx tx, List<Work.Settled> results) {
        Map<Key, List<InferenceResult>> groups = new LinkedHashMap<>();
        for (Work.Settled settled : results) {
            String[] id = settled.note().split("/", 3);
            Conversation conversation = settled.call().conversation();
            boolean isAnswer = id[0].equals(FollowingUp.KIND)
                    || (id[0].equals(Conversing.KIND)
                            && conversation != null
                            && conversation.action() == Conversation.Action.ASK);
            if (!isAnswer && !settled.result().failedAs(Failure.Kind.WITHDRAWN)) {
                String role = id[0].equals(Judging.KIND) ? Judging.KIND : Recalling.KIND;
                groups.computeIfAbsent(
                                new Key(settled.owner(), role, settled.call().model(), id[1]),
                                unused -> new ArrayList<>())
                        .add(settled.result());
            }
        }
        return Loops.each(groups.entrySet(), group -> add(tx, group.getKey(), group.getValue()));
    }

    private static Uni<Void> add(Tx tx, Key key, List<InferenceResult> results) {
        Usage usage = results.stream().map(InferenceResult::usage).reduce(Usage.NONE, Usage::plus);
        return tx.execute(
                """
                insert into run.role_usage as old values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10::text::numeric, $11)
                on conflict (run, role, model, variant) do update
                set calls = old.calls + $5, input = old.input + $6, cached = old.cached + $7, output = old.output + $8,
                  reasoning = old.reasoning + $9, usd = old.usd + excluded.usd, latency_ms = old.latency_ms + $11""",
                key.run(),
                key.role(),
                key.model(),
                key.variant(),
                (long) results.size(),
                usage.inputTokens(),
                usage.cachedInputTokens(),
                usage.outputTokens(),
                usage.reasoningTokens(),
                usage.usd().toPlainString(),
                results.stream()
                        .map(InferenceResult::reply)
                        .mapToLong(reply -> reply == null || reply.cached() ? 0 : reply.latencyMs())
                        .sum());
    }
}
