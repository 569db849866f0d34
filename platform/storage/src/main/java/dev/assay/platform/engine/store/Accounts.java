package dev.assay.platform.engine.store;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.async.Loops;
import dev.assay.platform.engine.Account;
import dev.assay.platform.engine.CallPage;
import dev.assay.platform.engine.Standing;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.Withdrawal;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The allowance and spending of each owner of calls. The lanes of an owner without an account stand still. */
public final class Accounts {
    private Accounts() {}

    /** Opens an account, with what was spent elsewhere, or applies a newer allowance to it. */
    public static Uni<Void> allow(Tx tx, Allowance allowance, Usage spentBefore) {
        return tx.execute("""
                insert into {schema}.account as old (owner, sequence, allowance, spent) values ($1, $2, $3, $4)
                on conflict (owner) do update set sequence = $2, allowance = $3 where old.sequence < $2""", allowance.owner(), allowance.sequence(), Json.write(allowance), Json.write(spentBefore));
    }

    /** Stops the gateway from making an owner's queued calls, for good. Each of its requests still gets a result. */
    public static void withdraw(Tx tx, String owner) {
        tx.publish(Event.of(Topic.INFERENCE_WITHDRAWALS, owner, new Withdrawal(owner)));
    }

    /** Drops an account and any tasks that it has left, whose lanes must be locked. Results that still come are ignored. */
    public static Uni<Void> close(Tx tx, String owner) {
        return Loops.each(
                List.of("account", "call_page", "task_log"),
                table -> tx.execute("delete from {schema}." + table + " where owner = $1", owner));
    }

    /** Empty once the account is closed. It takes no lock. */
    public static Uni<Optional<Usage>> spent(Tx tx, String owner) {
        return find(tx, owner, false).map(account -> account.map(Account::spent));
    }

    public static Uni<List<String>> owners(Tx tx) {
        return tx.list("select owner from {schema}.account", row -> row.text(0));
    }

    /** Why each of an owner's blocked models is blocked. It takes no lock. */
    public static Uni<List<String>> blocked(Tx tx, String owner) {
        return with(
                        tx,
                        owner,
                        false,
                        (account, pages) -> List.copyOf(
                                Standing.blocked(account.allowance(), pages).values()))
                .map(causes -> causes.orElse(List.of()));
    }

    /** Locks the account, so that none of its calls is sent or charged until this transaction ends. */
    public static Uni<Optional<Standing>> standing(Tx tx, String owner) {
        return with(tx, owner, true, Standing::of);
    }

    static Uni<Optional<Account>> find(Tx tx, String owner, boolean lock) {
        return tx.first(
                "select allowance, spent from {schema}.account where owner = $1" + (lock ? " for update" : ""),
                row -> new Account(row.json(0, Allowance.class), row.json(1, Usage.class)),
                owner);
    }

    private static <T> Uni<Optional<T>> with(
            Tx tx, String owner, boolean lock, BiFunction<Account, List<CallPage>, T> view) {
        return find(tx, owner, lock)
                .chain(account -> account.isEmpty()
                        ? Uni.createFrom().item(Optional.empty())
                        : SqlLaneStore.statuses(tx, owner, null)
                                .map(pages -> Optional.of(view.apply(account.get(), pages))));
    }
}
