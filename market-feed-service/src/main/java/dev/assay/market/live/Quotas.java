package dev.assay.market.live;

import dev.assay.contracts.Json;
import dev.assay.market.MarketStore;
import dev.assay.market.vendors.VendorAccount;
import java.time.Instant;
import java.util.function.UnaryOperator;

/** The usage of each account, shared by all feeds and replicas, and kept over restarts. Blocks. */
record Quotas(MarketStore store) {
    Usage usage(VendorAccount account) {
        return store.await(tx -> tx.first(
                        "select usage from {schema}.vendor_accounts where id = $1",
                        row -> row.json(0, Usage.class),
                        account.id()))
                .orElse(Usage.NONE);
    }

    /** A call is counted before it is made, so that a crash can't lose it. */
    boolean spend(VendorAccount account, Instant now) {
        Usage before = change(account, usage -> usage.freeAt(account).isAfter(now) ? usage : usage.spent(account, now));
        return !before.freeAt(account).isAfter(now);
    }

    /** Gives the usage from before. */
    Usage change(VendorAccount account, UnaryOperator<Usage> change) {
        return store.await(tx -> tx.one("""
                insert into {schema}.vendor_accounts (id, usage) values ($1, $2)
                on conflict (id) do update set id = excluded.id returning usage
                """, row -> row.json(0, Usage.class), account.id(), Json.write(Usage.NONE))
                .call(usage -> tx.execute(
                        "update {schema}.vendor_accounts set usage = $2 where id = $1",
                        account.id(),
                        Json.write(change.apply(usage)))));
    }
}
