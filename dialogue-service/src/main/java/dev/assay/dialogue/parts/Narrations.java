package dev.assay.dialogue.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.corpus.BuildEnd;
import dev.assay.contracts.corpus.BuildSpending;
import dev.assay.contracts.corpus.ItemPage;
import dev.assay.contracts.corpus.PartRequest;
import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.dialogue.DialogueStore;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.procedure.Host;
import dev.assay.platform.procedure.Procedures;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Accounts;
import dev.assay.platform.window.Standing;
import dev.assay.platform.window.Work;
import dev.assay.suites.Suites;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Runs the parts that need a model as procedures, within their build's allowance. */
@Startup
@Singleton
class Narrations implements Host<Ending> {
    private static final Duration REPORT_PERIOD = Duration.ofSeconds(2);

    private final DialogueStore store;
    private final Publisher publisher;
    private final ModelCatalogue catalogue;
    private final Procedures<Ending> procedures;

    Narrations(DialogueStore store, Publisher publisher, ModelCatalogue catalogue, Jobs jobs) {
        this.store = store;
        this.publisher = publisher;
        this.catalogue = catalogue;
        this.procedures = new Procedures<>(store, publisher, jobs, Caller.DIALOGUE, this);
        jobs.every(REPORT_PERIOD, "reporting what builds spend", this::reportSpending);
    }

    Uni<Void> start(PartRequest request, Step<Ending> first) {
        return openWindows()
                .chain(() -> whileBuilding(
                        request.build(),
                        tx -> tx.session()
                                .get(NarratedPart.class, request.id())
                                .chain(known -> known == null ? begin(tx, request, first) : repeat(tx, known))));
    }

    Uni<Void> accept(List<InferenceResult> results) {
        return procedures.window().accept(results);
    }

    Uni<Void> allow(Allowance allowance) {
        return openWindows()
                .chain(() -> whileBuilding(allowance.owner(), tx -> Accounts.allow(tx, allowance, Usage.NONE)))
                .invoke(procedures.window()::nudge);
    }

    Uni<Void> end(BuildEnd end) {
        return store.transaction(tx -> tx.execute(
                        "insert into dialogue.build values ($1, true) on conflict (id) do update set ended = true",
                        end.build())
                .chain(() -> procedures.abandon(tx, end.build()))
                .chain(() -> BuildModels.drop(tx, end.build()))
                .chain(() -> tx.execute("delete from dialogue.narrated_part where build = $1", end.build())));
    }

    @Override
    public Step<Ending> advance(String note, JsonNode state, List<InferenceResult> results) {
        return Ending.step(() -> Suites.named(Json.read(note, PartRequest.class).suite())
                .dialogue()
                .advance(state, results));
    }

    @Override
    public Uni<Void> book(Tx tx, List<Work.Settled> results) {
        return BuildModels.add(tx, results);
    }

    @Override
    public Uni<Void> finish(Tx tx, String note, Ending ending) {
        PartRequest request = Json.read(note, PartRequest.class);
        return Accounts.standing(tx, request.build())
                .chain(standing -> BuildModels.of(tx, request.build())
                        .chain(models -> Workers.call(() -> ending.pages(
                                request, standing.map(Standing::spent).orElse(Usage.NONE), models))))
                .chain(pages -> {
                    Ending.events(pages).forEach(tx::publish);
                    NarratedPart part = new NarratedPart(request);
                    part.pages = Json.write(pages);
                    return tx.session().update(part);
                });
    }

    private Uni<Void> begin(Tx tx, PartRequest request, Step<Ending> first) {
        return Accounts.allow(tx, request.allowance(), Usage.NONE)
                .chain(() -> tx.session().insert(new NarratedPart(request)))
                .chain(() -> procedures.start(tx, request.id(), request.build(), Json.write(request), first));
    }

    private static Uni<Void> repeat(Tx tx, NarratedPart known) {
        if (known.pages != null) {
            Ending.events(List.of(Json.read(known.pages, ItemPage[].class))).forEach(tx::publish);
        }
        return Uni.createFrom().voidItem();
    }

    /** A request can arrive after its build's end, which must not start paying again. The upsert locks the row. */
    private Uni<Void> whileBuilding(String build, Function<Tx, Uni<Void>> work) {
        return store.transaction(tx -> tx.one(
                        "insert into dialogue.build values ($1, false) on conflict (id) do update set id = $1 returning ended",
                        row -> row.flag(0),
                        build)
                .chain(ended -> ended ? Uni.createFrom().voidItem() : work.apply(tx)));
    }

    private Uni<Void> openWindows() {
        return Workers.call(catalogue::all).chain(procedures.window()::open);
    }

    private Uni<Void> reportSpending() {
        return store.transaction(Accounts::owners)
                .chain(builds -> Loops.each(
                        builds,
                        build -> store.transaction(tx -> Accounts.standing(tx, build))
                                .chain(standing -> publisher.send(standing.stream()
                                        .map(Narrations::report)
                                        .toList()))));
    }

    private static Event report(Standing standing) {
        String build = standing.allowance().owner();
        return Event.of(
                Topic.BUILD_SPENDING,
                build,
                new BuildSpending(
                        build,
                        standing.allowance().sequence(),
                        standing.spent(),
                        standing.halt().orElse(null)));
    }
}
