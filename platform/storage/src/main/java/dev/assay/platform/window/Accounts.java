package dev.assay.platform.window;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The allowance and spending of each owner of calls. An owner without an account gets no place in a window. */
public final class Accounts {
    private Accounts() {}

    /** Opens an account, with what was spent elsewhere, or applies a newer allowance to it. */
    public static Uni<Void> allow(Tx tx, Allowance allowance, Usage spentBefore) {
        return tx.update("""
                        insert into {schema}.account as old (owner, sequence, allowance, spent) values ($1, $2, $3, $4)
                        on conflict (owner) do update set sequence = $2, allowance = $3 where old.sequence < $2""", allowance.owner(), allowance.sequence(), Json.write(allowance), Json.write(spentBefore))
                .chain(changed -> changed == 0 || allowance.paused()
                        ? Uni.createFrom().voidItem()
                        : PendingCalls.unblock(tx, allowance.owner()));
    }

    /** Drops an account and its calls. Results that still come are ignored. */
    public static Uni<Void> close(Tx tx, String owner) {
        return tx.execute("delete from {schema}.account where owner = $1", owner)
                .chain(() -> PendingCalls.forget(tx, owner));
    }

    /** Empty once the account is closed. It takes no lock. */
    public static Uni<Optional<Usage>> spent(Tx tx, String owner) {
        return tx.first("select spent from {schema}.account where owner = $1", row -> row.json(0, Usage.class), owner);
    }

    public static Uni<List<String>> owners(Tx tx) {
        return tx.list("select owner from {schema}.account", row -> row.text(0));
    }

    /** Why each of an owner's blocked models is blocked. It takes no lock. */
    public static Uni<List<String>> blocked(Tx tx, String owner) {
        return PendingCalls.nextUnsent(tx, owner)
                .map(calls -> calls.stream()
                        .map(PendingCalls.Unsent::blocked)
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Keeps the owner's calls from being sent or settled until this transaction ends. */
    public static Uni<Void> hold(Tx tx, String owner) {
        return lock(tx, Set.of(owner)).replaceWithVoid();
    }

    /** Locks the account, so that none of its calls is sent or settled until this transaction ends. */
    public static Uni<Optional<Standing>> standing(Tx tx, String owner) {
        return lock(tx, Set.of(owner)).chain(accounts -> {
            Account account = accounts.get(owner);
            if (account == null) {
                return Uni.createFrom().item(Optional.empty());
            }
            return PendingCalls.nextUnsent(tx, owner)
                    .chain(unsent -> PendingCalls.anySent(tx, owner).map(inFlight -> {
                        SortedMap<String, String> held = new TreeMap<>();
                        unsent.forEach(call -> Optional.ofNullable(call.blocked())
                                .or(() -> account.refusal(call.bound()))
                                .ifPresent(cause -> held.put(call.model(), cause)));
                        // A call that only waits for its turn is as good as in flight.
                        boolean moving = inFlight
                                || (held.size() < unsent.size()
                                        && !account.allowance().paused());
                        return Optional.of(new Standing(account.allowance(), account.spent(), moving, held));
                    }));
        });
    }

    /** In a fixed order, so that two windows that share owners can't deadlock. */
    static Uni<Map<String, Account>> lock(Tx tx, Set<String> owners) {
        return tx.list(
                        "select allowance, spent from {schema}.account where owner = any($1) order by owner for update",
                        row -> new Account(row.json(0, Allowance.class), row.json(1, Usage.class)),
                        (Object) owners.toArray(String[]::new))
                .map(accounts -> accounts.stream()
                        .collect(Collectors.toMap(account -> account.allowance().owner(), account -> account)));
    }

    /** Adds the results' usage to the locked accounts, and gives all of them as they then stand. */
    static Uni<Map<String, Account>> charge(Tx tx, Map<String, Account> accounts, List<Work.Settled> results) {
        Map<String, Account> charged = new HashMap<>(accounts);
        for (Work.Settled settled : results) {
            charged.computeIfPresent(
                    settled.owner(),
                    (owner, account) -> new Account(
                            account.allowance(),
                            account.spent().plus(settled.result().usage())));
        }
        List<Account> changed = charged.values().stream()
                .filter(account -> !accounts.containsValue(account))
                .toList();
        return Loops.each(
                        changed,
                        account -> tx.execute(
                                "update {schema}.account set spent = $2 where owner = $1",
                                account.allowance().owner(),
                                Json.write(account.spent())))
                .replaceWith(charged);
    }
}
