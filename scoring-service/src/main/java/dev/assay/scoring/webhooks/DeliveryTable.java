package dev.assay.scoring.webhooks;

import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.Delivery;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is owed to each webhook, and what became of it. */
public final class DeliveryTable {
    private static final Duration PATIENCE = Duration.ofDays(3);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    /** Longer than a call can take, so that only a replica that died loses a delivery to another. */
    private static final Duration LEASE = Target.TIME_LIMIT.multipliedBy(3);

    private DeliveryTable() {}

    record Claimed(String alert, long sequence, String webhook, String body, int attempts) {}

    static Uni<Void> add(Tx tx, Alert alert, String webhook, String body) {
        return tx.execute(
                "insert into scoring.delivery (alert, sequence, webhook, body) values ($1, $2, $3, $4)",
                alert.alert(),
                alert.sequence(),
                webhook,
                body);
    }

    /** The one that has been due longest. An alert's clearing waits until its raising has got through. */
    static Uni<Optional<Claimed>> claim(Tx tx, String webhook) {
        return tx.first(
                """
                update scoring.delivery set attempts = attempts + 1, next_at = now() + $2::bigint * interval '1 second'
                where webhook = $1 and (alert, sequence) = (
                  select alert, sequence from scoring.delivery d
                  where webhook = $1 and state = 'PENDING' and next_at <= now() and not exists (
                    select from scoring.delivery
                    where alert = d.alert and webhook = $1 and sequence < d.sequence and state = 'PENDING')
                  order by next_at limit 1 for update skip locked)
                returning alert, sequence, body, attempts""",
                row -> new Claimed(row.text(0), row.number(1), webhook, row.text(2), row.integer(3)),
                webhook,
                LEASE.toSeconds());
    }

    static Uni<Void> settle(Tx tx, Claimed delivery, @Nullable String trouble) {
        return tx.execute(
                """
                update scoring.delivery set trouble = $4, next_at = now() + $5::bigint * interval '1 second', state = case
                  when $4::text is null then 'DELIVERED'
                  when created_at < now() - $6::bigint * interval '1 second' then 'ABANDONED' else state end
                where alert = $1 and sequence = $2 and webhook = $3 and state = 'PENDING'""",
                delivery.alert(),
                delivery.sequence(),
                delivery.webhook(),
                trouble,
                waitAfter(delivery.attempts()).toSeconds(),
                PATIENCE.toSeconds());
    }

    /** It waits as long as for a webhook that fails, since other replicas may have a newer file. */
    static Uni<Void> abandonAllBut(Tx tx, Set<String> webhooks) {
        return tx.execute("""
                update scoring.delivery set state = 'ABANDONED', trouble = 'the webhook is no longer in the models file'
                where state = 'PENDING' and webhook <> all($1::text[])
                  and created_at < now() - $2::bigint * interval '1 second'""", webhooks.toArray(String[]::new), PATIENCE.toSeconds());
    }

    /** By webhook, how many have failed at least once and are still owed. */
    public static Uni<Map<String, Long>> failing(Tx tx) {
        return tx.counts("""
                select webhook, count(*) from scoring.delivery where state = 'PENDING' and trouble is not null
                group by webhook""");
    }

    public static Uni<List<Delivery>> of(Tx tx, String alert) {
        return tx.list(
                """
                select webhook, sequence, state, attempts, next_at, trouble from scoring.delivery where alert = $1
                order by sequence, webhook""",
                row -> {
                    Delivery.State state = Delivery.State.valueOf(row.text(2));
                    return new Delivery(
                            row.text(0),
                            row.number(1),
                            state,
                            row.integer(3),
                            state == Delivery.State.PENDING
                                    ? row.get(4, OffsetDateTime.class).toInstant()
                                    : null,
                            row.orNull(5, String.class));
                },
                alert);
    }

    /** One second, and then twice as long each time. */
    private static Duration waitAfter(int attempts) {
        return Duration.ofSeconds(Math.min(LONGEST_WAIT.toSeconds(), 1L << Math.min(attempts - 1, 30)));
    }
}
