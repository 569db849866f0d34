package dev.assay.run.external;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.run.PromptPage;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.Subject;
import dev.assay.platform.http.Problems;
import dev.assay.platform.storage.Tx;
import dev.assay.run.runs.Run;
import dev.assay.run.trials.RunPlan;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run as its external subjects see it.
 *
 * @param plan null until the run has its corpus
 * @param subjects all of its external ones, or the one that was asked for
 * @param sealed those of them that will post no more
 */
record ExternalRun(
        String id,
        RunSpec spec,
        RunState state,
        @Nullable RunPlan plan,
        List<String> subjects,
        Set<String> sealed,
        PromptPage.State prompts) {
    /** An episode's prompts, and those of a gated run, come as earlier ones are answered. */
    private static final String LANES = """
            select model, sealed, not (episodic or gated) and next < total,
                case when episodic or gated then answered < total
                else exists (select from run.prompt where run = l.run and subject = l.model and course is not null) end
            from run.lane l, lateral (select exists (select from run.gate where run = l.run) gated) g
            where run = $1 and model = any($2::text[])""";

    private record Standing(String subject, boolean sealed, boolean preparing, boolean asking) {}

    static Uni<ExternalRun> find(Tx tx, String reference, @Nullable String subject) {
        return Run.find(tx, reference).chain(run -> {
            List<String> subjects = subjects(run, subject);
            return tx.list(
                            LANES,
                            row -> new Standing(row.text(0), row.flag(1), row.flag(2), row.flag(3)),
                            run.id(),
                            subjects.toArray(String[]::new))
                    .map(lanes -> new ExternalRun(
                            run.id(),
                            run.spec(),
                            run.state(),
                            run.plan().orElse(null),
                            subjects,
                            lanes.stream()
                                    .filter(Standing::sealed)
                                    .map(Standing::subject)
                                    .collect(Collectors.toSet()),
                            prompts(run, lanes)));
        });
    }

    /** As {@link #find}, once no other replies to the run are being stored or closed. */
    static Uni<ExternalRun> lock(Tx tx, String reference, @Nullable String subject) {
        return Run.find(tx, reference)
                .call(run -> tx.execute("select pg_advisory_xact_lock($1)", Ids.seed("replies", run.id())))
                .chain(run -> find(tx, run.id(), subject))
                .invoke(run -> {
                    if (run.prompts() == PromptPage.State.PREPARING || run.plan() == null) {
                        throw Problems.conflict(
                                run.state().hasEnded()
                                        ? "run " + run.id() + " ended before it had any prompts"
                                        : "run " + run.id()
                                                + " has not made its prompts yet; wait until it gives them");
                    }
                });
    }

    /** The prefix may be left out. */
    static String among(List<String> subjects, String name) {
        return Stream.of(name, Subject.EXTERNAL_PREFIX + name)
                .filter(subjects::contains)
                .findFirst()
                .orElseThrow(() -> BadInput.unknown("external subject", name, subjects));
    }

    Parameters parameters(String subject) {
        return Objects.requireNonNull(plan).subjects().stream()
                .filter(each -> each.name().equals(subject))
                .findFirst()
                .orElseThrow()
                .parameters();
    }

    private static List<String> subjects(Run run, @Nullable String asked) {
        List<String> all = run.spec().subjects().stream()
                .filter(Subject::isExternal)
                .map(Subject::name)
                .toList();
        if (all.isEmpty()) {
            throw new BadInput("run " + run.id() + " has no external subject; name one in its spec, as in subjects: ["
                    + Subject.EXTERNAL_PREFIX + "mine]");
        }
        return asked == null ? all : List.of(among(all, asked));
    }

    private static PromptPage.State prompts(Run run, List<Standing> lanes) {
        List<Standing> open = lanes.stream().filter(lane -> !lane.sealed()).toList();
        boolean preparing = run.plan().isEmpty() || open.stream().anyMatch(Standing::preparing);
        if (run.state().hasEnded() || !(preparing || open.stream().anyMatch(Standing::asking))) {
            return PromptPage.State.DONE;
        }
        if (run.state() == RunState.PAUSED) {
            return PromptPage.State.PAUSED;
        }
        return preparing ? PromptPage.State.PREPARING : PromptPage.State.OPEN;
    }
}
