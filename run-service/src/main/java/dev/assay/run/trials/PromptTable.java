package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prompts of external subjects, as their trials see them. */
public final class PromptTable {
    private PromptTable() {}

    /** {@code messages} is null for a trial that ended without asking, whose row only says that it is known. */
    record Entry(Asking asking, @Nullable List<Message> messages) {}

    record Taken(Asking asking, InferenceResult result) {}

    /** Whether replies have been accepted that no trial has taken yet. */
    public static Uni<Boolean> holdsReplies(Tx tx, String run) {
        return tx.one(
                "select exists (select from run.prompt where run = $1 and result is not null)",
                row -> row.flag(0),
                run);
    }

    static Uni<Void> add(Tx tx, String run, String subject, List<Entry> entries) {
        return tx.execute(
                """
                insert into run.prompt (run, subject, item, variant, repeat, turn, messages, course)
                select $1, $2, * from unnest($3::text[], $4::text[], $5::bigint[], $6::bigint[], $7::text[], $8::text[])""",
                run,
                subject,
                Columns.texts(entries, entry -> entry.asking().trial().item()),
                Columns.texts(entries, entry -> entry.asking().trial().variant()),
                Columns.numbers(entries, entry -> entry.asking().trial().repeat()),
                Columns.numbers(entries, entry -> entry.asking().turn()),
                Columns.texts(entries, entry -> entry.messages() == null ? null : Json.write(entry.messages())),
                Columns.texts(entries, entry -> entry.messages() == null ? null : Json.write(entry.asking())));
    }

    /** Takes prompts that have their replies or, once the lane is sealed, any. None is taken twice. */
    static Uni<List<Taken>> take(Tx tx, String run, String subject, boolean sealed, long most) {
        InferenceResult none =
                new InferenceResult("", subject, null, new Failure(Failure.Kind.FAILED, "no reply was posted"));
        return tx.list(
                """
                with due as (
                  select item, variant, repeat, turn, course, result from run.prompt
                  where run = $1 and subject = $2 and %s is not null order by number limit $3 for update)
                update run.prompt p set messages = null, course = null, result = null from due
                where (p.run, p.subject, p.item, p.variant, p.repeat, p.turn) = ($1, $2, due.item, due.variant, due.repeat, due.turn)
                returning due.course, due.result""".formatted(sealed ? "course" : "result"),
                row -> new Taken(
                        row.json(0, Asking.class),
                        row.orNull(1, String.class) == null ? none : row.json(1, InferenceResult.class)),
                run,
                subject,
                most);
    }

    static Uni<Void> abandon(Tx tx, String run) {
        return tx.execute(
                "update run.prompt set messages = null, course = null, result = null where run = $1 and course is not null",
                run);
    }
}
