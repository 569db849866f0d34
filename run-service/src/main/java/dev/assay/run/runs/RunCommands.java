package dev.assay.run.runs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Rescoring;
import dev.assay.contracts.run.Resumption;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.http.Problems;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.run.corpora.Corpus;
import dev.assay.run.specs.CheckedSpec;
import dev.assay.run.specs.Needs;
import dev.assay.run.trials.Dispatcher;
import dev.assay.run.trials.RunPlan;
import dev.assay.suites.stage.Planner;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What users do to runs. Each command checks all that it can before it stores anything, and gives the run's id. */
@Singleton
class RunCommands {
    private final RunStore store;
    private final Transitions transitions;
    private final Dispatcher dispatcher;
    private final SourceReader sources;
    private final FeedReader feeds;
    private final ModelCatalogue catalogue;

    RunCommands(
            RunStore store,
            Transitions transitions,
            Dispatcher dispatcher,
            SourceReader sources,
            FeedReader feeds,
            ModelCatalogue catalogue) {
        this.store = store;
        this.transitions = transitions;
        this.dispatcher = dispatcher;
        this.sources = sources;
        this.feeds = feeds;
        this.catalogue = catalogue;
    }

    Uni<String> submit(String yaml, String who) {
        return check(() -> RunSpec.parse(yaml))
                .chain(checked -> store.transaction(tx -> begin(tx, checked, null, who)));
    }

    /** Asks other services, so it comes before any transaction. */
    Uni<CheckedSpec> check(Supplier<RunSpec> spec) {
        return Workers.call(() -> CheckedSpec.of(spec.get(), sources, feeds, catalogue::all))
                .call(checked -> dispatcher.prepare(checked.models().values()));
    }

    /** @param made how a frozen corpus was made, where that is not how it was first made. Its seed draws the sample */
    Uni<String> begin(Tx tx, CheckedSpec checked, @Nullable Manifest made, String who) {
        Planner.Plan plan = checked.plan();
        if (plan != null) {
            Run run = new Run(checked.spec(), checked.subjects(), plan.manifest(), who);
            return transitions.build(tx, run, plan).replaceWith(run.id);
        }
        return Corpus.find(tx, Objects.requireNonNull(checked.spec().corpus()))
                .invoke(checked::requireFits)
                .chain(corpus -> startNew(
                        tx,
                        new Run(checked.spec(), checked.subjects(), made == null ? corpus.manifest() : made, who),
                        corpus));
    }

    Uni<String> cancel(String reference) {
        return change(
                reference,
                (tx, run) -> run.state == RunState.CANCELLED
                        ? Uni.createFrom().voidItem()
                        : transitions.cancel(tx, unended(run)));
    }

    Uni<String> pause(String reference) {
        return change(
                reference,
                (tx, run) -> run.state == RunState.PAUSED
                        ? Uni.createFrom().voidItem()
                        : transitions.pause(tx, unended(run), "it was paused on request"));
    }

    Uni<String> resume(String reference, Resumption resumption, String who) {
        return store.transaction(tx -> Run.find(tx, reference)).chain(found -> {
            Budget budget = budget(found, resumption.budget());

            boolean callsSubjects = Boolean.TRUE.equals(resumption.retryErrors())
                    || found.plan().filter(RunPlan::rescores).isEmpty();
            return Workers.call(() -> Needs.meet(
                            callsSubjects ? Needs.of(found.spec()) : Needs.ofGrading(found.spec()),
                            catalogue::all,
                            List.of(),
                            budget))
                    .chain(usable -> dispatcher.prepare(usable.values()))
                    .chain(() -> Boolean.TRUE.equals(resumption.retryErrors())
                            ? store.transaction(tx -> retry(tx, found, budget, who))
                            : change(found.id, (tx, run) -> transitions.resume(tx, unended(run), budget)));
        });
    }

    Uni<String> rescore(String reference, Rescoring rescoring, String who) {
        return store.transaction(tx -> Run.find(tx, reference)).chain(old -> {
            if (!old.closed || old.plan == null) {
                throw Problems.conflict("run " + old.id
                        + (old.closed
                                ? " ended before it had any trials"
                                : " still has work under way; it can be rescored once it has ended"));
            }
            if (old.spec().live() != null) {
                throw Problems.conflict("run " + old.id
                        + " is live, and its baselines can't answer again in time, so it can't be rescored");
            }
            RunSpec spec = rescoring.applyTo(old.spec());
            CheckedSpec.checkScoring(spec, old.manifest());
            Budget budget = old.allowance().budget();
            Run run = new Run(spec, old.subjects(), old.manifest(), who);
            run.allow(false, budget);
            return Workers.call(() -> Needs.meet(Needs.ofGrading(spec), catalogue::all, List.of(), budget))
                    .chain(usable -> dispatcher.prepare(usable.values()))
                    .chain(() -> store.transaction(tx -> transitions.rescore(tx, run, old)))
                    .replaceWith(run.id);
        });
    }

    private Uni<String> retry(Tx tx, Run old, @Nullable Budget budget, String who) {
        if (old.onlyBuilds()) {
            throw Problems.conflict(old.id + " only builds a corpus, so it has no trials to repeat");
        }
        if (old.spec().live() != null) {
            throw Problems.conflict(
                    "run " + old.id + " is live, so its errors can't be repeated: the answers would be too late");
        }
        if (!old.closed || old.corpus == null) {
            throw Problems.conflict(
                    old.closed
                            ? "run " + old.id
                                    + " ended before it had a corpus, so it has no trials to repeat; run its spec again"
                            : "run " + old.id
                                    + " still has work under way; its errors can be repeated once it has ended");
        }
        Run run = new Run(old.spec(), old.subjects(), old.manifest(), who);
        run.retryOf = old.id;
        run.allow(false, budget);
        return tx.session().get(Corpus.class, old.corpus).chain(corpus -> startNew(tx, run, corpus));
    }

    private Uni<String> startNew(Tx tx, Run run, Corpus corpus) {
        return tx.session()
                .insert(run)
                .chain(() -> transitions.start(tx, run, corpus, Usage.NONE))
                .chain(() -> tx.session().update(run))
                .replaceWith(run.id);
    }

    private Uni<String> change(String reference, BiFunction<Tx, Run, Uni<Void>> change) {
        return store.transaction(tx ->
                        Run.find(tx, reference).chain(found -> Run.change(tx, found.id, run -> change.apply(tx, run))))
                .map(run -> run.id);
    }

    /** Calls made under no limit of a kind reserved nothing of it, so a limit can be changed but not added. */
    private static @Nullable Budget budget(Run run, @Nullable Budget asked) {
        Budget present = run.allowance().budget();
        if (asked == null) {
            return present;
        }
        if (present == null
                || (asked.usd() != null && present.usd() == null)
                || (asked.tokens() != null && present.tokens() == null)) {
            throw new BadInput("run " + run.id + " has no budget in "
                    + (asked.usd() != null && (present == null || present.usd() == null) ? "dollars" : "tokens")
                    + " to change");
        }
        return present.with(asked);
    }

    private static Run unended(Run run) {
        if (run.state.hasEnded()) {
            throw Problems.conflict("run " + run.id + " has already ended: its state is " + run.state.word());
        }
        return run;
    }
}
