package dev.assay.run.trials;

import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;

/**
 * One cluster's history, to be fed to a variant's memory or to a stateful subject. Its row lasts until that is done.
 *
 * @param subject empty for a memory, which serves every subject and repeat
 */
record Feeding(String run, String subject, String variant, String cluster, int repeat) {
    static final String MEMORY = "";

    /** For each memory and stateful subject in a variant: enough to fill a window, without holding a whole corpus. */
    private static final long MOST_OPEN = 64;

    /** Bounds one transaction. */
    private static final long BATCH = 8;

    /** A subject's feedings in one variant, which are begun in the order of their items. */
    record Series(String subject, String variant) {
        static List<Series> of(RunPlan plan) {
            List<Series> series = new ArrayList<>();
            if (plan.subjects().stream().anyMatch(subject -> subject.named() && !subject.stateful())) {
                plan.variantsWithMemory().forEach(variant -> series.add(new Series(MEMORY, variant.name())));
            }
            for (Participant subject : plan.subjects()) {
                if (subject.stateful()) {
                    plan.spec()
                            .variantsOrDefault()
                            .forEach(variant -> series.add(new Series(subject.name(), variant.name())));
                }
            }
            return series;
        }
    }

    /** A cluster whose recalls were all taken over from an earlier run needs no feeding. */
    static Uni<Void> addAll(Tx tx, RunPlan plan) {
        return Loops.each(
                Series.of(plan),
                series -> tx.execute(
                        """
                        insert into run.feeding (run, subject, variant, cluster, repeat, first_slot)
                        select $1, $2, $3, cluster, repeat, min(ordinal) * $5::bigint
                        from run.selection s, generate_series(0, $6::int - 1) repeat where s.id = $4
                        group by cluster, repeat having $2 <> '' or not bool_and(
                          exists (select from run.recall r where r.run = $1 and r.ordinal = s.ordinal and r.variant = $3))""",
                        plan.run(),
                        series.subject(),
                        series.variant(),
                        plan.items().id(),
                        plan.slotsAnItem(),
                        series.subject().equals(MEMORY) ? 1 : plan.spec().repeatsOrOne()));
    }

    /** The run's account must be locked. */
    static Uni<List<Feeding>> take(Tx tx, String run, Series series) {
        return tx.list(
                """
                update run.feeding set begun = true
                where run = $1 and subject = $2 and variant = $3 and (cluster, repeat) in (
                  select cluster, repeat from run.feeding where run = $1 and subject = $2 and variant = $3 and not begun
                  order by first_slot limit least($4::bigint, $5::bigint - (
                    select count(*) from run.feeding where run = $1 and subject = $2 and variant = $3 and begun)))
                returning cluster, repeat""",
                row -> new Feeding(run, series.subject(), series.variant(), row.text(0), row.integer(1)),
                run,
                series.subject(),
                series.variant(),
                BATCH,
                MOST_OPEN);
    }

    static Uni<Boolean> anyCanBegin(Tx tx, String run) {
        return tx.one("""
                select exists (select from run.feeding where run = $1 group by subject, variant
                               having not bool_and(begun) and count(*) filter (where begun) < $2)""", row -> row.flag(0), run, MOST_OPEN);
    }

    static Uni<Void> dropAll(Tx tx, String run) {
        return tx.execute("delete from run.feeding where run = $1", run);
    }

    String id(String kind) {
        return Errand.id(kind, variant, run, subject, variant, cluster, repeat);
    }

    Uni<Void> end(Tx tx) {
        return tx.execute(
                "delete from run.feeding where run = $1 and subject = $2 and variant = $3 and cluster = $4 and repeat = $5",
                run,
                subject,
                variant,
                cluster,
                repeat);
    }
}
