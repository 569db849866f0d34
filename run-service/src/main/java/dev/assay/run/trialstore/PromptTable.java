package dev.assay.run.trialstore;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.platform.engine.Turn;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.LaneContext;
import dev.assay.run.trials.TrialWork;
import java.util.List;

/** Stands in for the gateway where a subject is external. While a prompt is open, {@code course} is its call's id. */
final class PromptTable {
    private static final long BATCH = 500;

    private PromptTable() {}

    static void add(Tx tx, LaneContext lane, List<TrialWork.Prompt> prompts) {
        if (!prompts.isEmpty()) {
            tx.await(tx.execute(
                    """
                    insert into run.prompt (run, subject, item, variant, repeat, turn, messages, course)
                    select $1, $2, * from unnest($3::text[], $4::text[], $5::bigint[], $6::bigint[], $7::text[], $8::text[])""",
                    lane.plan().run(),
                    lane.subject().name(),
                    Columns.texts(prompts, prompt -> prompt.trial().item()),
                    Columns.texts(prompts, prompt -> prompt.trial().variant()),
                    Columns.numbers(prompts, prompt -> prompt.trial().repeat()),
                    Columns.numbers(prompts, TrialWork.Prompt::turn),
                    Columns.texts(prompts, prompt -> prompt.call() == null ? null : Json.write(prompt.messages())),
                    Columns.texts(prompts, TrialWork.Prompt::call)));
        }
    }

    /**
     * Takes posted replies, and once the lane is sealed a failure for each prompt that has none. None is taken twice. A
     * cancel first closes the other prompts, so that no reply can be accepted and then left. Otherwise replies stay here
     * while the judge is far behind.
     */
    static List<InferenceResult> take(Tx tx, LaneContext lane, boolean cancelled, boolean sealed) {
        String subject = lane.subject().name();
        if (cancelled) {
            tx.await(tx.execute("""
                    update run.prompt set messages = null, course = null
                    where run = $1 and subject = $2 and course is not null and result is null""", lane.plan().run(), subject));
        }
        return tx.await(tx.list(
                """
                with due as (
                  select item, variant, repeat, turn, course, result from run.prompt
                  where run = $1 and subject = $2 and %s is not null
                          and ($4 or $5::bigint > (select coalesce(sum(waiting), 0) from run.call_page where owner = $1 and lane = $6 and waiting > 0))
                        order by number limit $3 for update)
                update run.prompt p set messages = null, course = null, result = null from due
                where (p.run, p.subject, p.item, p.variant, p.repeat, p.turn) = ($1, $2, due.item, due.variant, due.repeat, due.turn)
                returning due.course, due.result""".formatted(sealed ? "course" : "result"),
                row -> {
                    InferenceResult posted = row.orNull(1, String.class) == null
                            ? new InferenceResult(
                                    "", subject, null, new Failure(Failure.Kind.FAILED, "no reply was posted"))
                            : row.json(1, InferenceResult.class);
                    return new InferenceResult(row.text(0), subject, posted.reply(), posted.failure());
                },
                lane.plan().run(),
                subject,
                BATCH,
                cancelled,
                (long) Turn.MOST_WAITING,
                lane.place()));
    }
}
