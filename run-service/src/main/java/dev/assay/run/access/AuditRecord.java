package dev.assay.run.access;

import dev.assay.contracts.Page;
import dev.assay.contracts.access.AuditEntry;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jspecify.annotations.Nullable;

/** Keeps what every service says of the changes that it was asked for. Nothing removes an entry. */
@ApplicationScoped
class AuditRecord {
    private final RunStore store;
    private final Inbox inbox;

    AuditRecord(RunStore store, Inbox inbox) {
        this.store = store;
        this.inbox = inbox;
    }

    @Incoming("run-audit")
    Uni<Void> receive(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, AuditEntry.class, entries -> store.transaction(tx -> write(tx, entries)));
    }

    /** Newest first. {@code about} is a target, or any part of a path. */
    Uni<Page<AuditEntry>> page(@Nullable String who, @Nullable String about, @Nullable Long after, int limit) {
        return store.transaction(tx -> tx.list(
                        """
                        select number, entry from run.audit
                        where ($1::text is null or who = $1)
                          and ($2::text is null or target = $2 or strpos(path, $2) > 0)
                          and ($3::bigint is null or (at, number) < (select at, number from run.audit where number = $3))
                        order by at desc, number desc limit $4""",
                        row -> Map.entry(row.number(0), row.json(1, AuditEntry.class)),
                        who,
                        about,
                        after,
                        limit + 1L))
                .map(rows -> new Page<>(
                        rows.stream().limit(limit).map(Map.Entry::getValue).toList(),
                        rows.size() > limit ? rows.get(limit - 1).getKey().toString() : null));
    }

    /** The copy with the outcome wins, whichever comes first. */
    private static Uni<Void> write(Tx tx, List<AuditEntry> entries) {
        return tx.execute("""
                insert into run.audit as old (id, at, who, path, target, ended, entry)
                select distinct on (id) e->>'id' as id, (e->>'at')::timestamptz, e->>'who', e->>'path', e->>'target',
                       e->>'status' is not null as ended, entry
                from unnest($1::text[]) entry, cast(entry as json) e
                order by id, ended desc
                on conflict (id) do update set target = excluded.target, ended = true, entry = excluded.entry
                where excluded.ended and not old.ended""", (Object) Columns.jsons(entries, entry -> entry));
    }
}
