package dev.assay.dialogue.parts;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.dialogue.DialogueStore;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.engine.LaneId;
import dev.assay.platform.engine.Standing;
import dev.assay.platform.engine.Turn;
import dev.assay.platform.engine.store.Accounts;
import dev.assay.platform.engine.store.Engine;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.BuildEnd;
import dev.assay.platform.records.BuildSpending;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.ItemPage;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.storage.Tx;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Runs the parts that need a model on the engine, within their build's allowance. */
@Startup
@Singleton
class Narrations implements Engine.Host {
    private static final Duration REPORT_PERIOD = Duration.ofSeconds(2);

    private final DialogueStore store;
    private final Publisher publisher;
    private final ModelCatalogue catalogue;
    private final Engine engine;

    Narrations(DialogueStore store, Publisher publisher, ModelCatalogue catalogue, Jobs jobs) {
        this.store = store;
        this.publisher = publisher;
        this.catalogue = catalogue;
        this.engine = new Engine(store, publisher, jobs, Caller.DIALOGUE, this);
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
        return engine.accept(results);
    }

    Uni<Void> allow(Allowance allowance) {
        return openWindows()
                .chain(() -> whileBuilding(allowance.owner(), tx -> Accounts.allow(tx, allowance, Usage.NONE)))
                .invoke(() -> engine.nudge(List.of(lane(allowance.owner()))));
    }

    Uni<Void> end(BuildEnd end) {
        return store.transaction(tx -> tx.execute(
                        "insert into dialogue.build values ($1, true) on conflict (id) do update set ended = true",
                        end.build())
                .chain(() -> Engine.lock(tx, lane(end.build())))
                .invoke(() -> Accounts.withdraw(tx, end.build()))
                .chain(() -> Accounts.close(tx, end.build()))
                .chain(() -> BuildModels.drop(tx, end.build()))
                .chain(() -> tx.execute("delete from dialogue.narrated_part where build = $1", end.build())));
    }

    @Override
    public Uni<List<LaneId>> openLanes(Tx tx) {
        return tx.list("select distinct owner from dialogue.call_page", row -> lane(row.text(0)));
    }

    @Override
    public void turn(Tx tx, LaneId lane, Turn.Input input) {
        turn(tx, new BuildWork(lane.owner(), List.of()), input);
    }

    private void turn(Tx tx, BuildWork work, Turn.Input input) {
        String build = work.context();
        engine.run(tx, lane(build), work, input);
        tx.await(BuildModels.add(tx, build, work.models()));
        for (PartSolver.Ended ended : work.ended()) {
            List<ItemPage> pages = ended.ending()
                    .pages(
                            ended.request(),
                            tx.await(Accounts.spent(tx, build)).orElse(Usage.NONE),
                            tx.await(BuildModels.of(tx, build)));
            Ending.events(pages).forEach(tx::publish);
            tx.await(tx.execute(
                    "update dialogue.narrated_part set pages = $2 where id = $1",
                    ended.request().id(),
                    Json.write(pages)));
        }
    }

    private Uni<Void> begin(Tx tx, PartRequest request, Step<Ending> first) {
        BuildWork work = new BuildWork(request.build(), List.of(PartSolver.next(request, first)));
        return Engine.lock(tx, lane(request.build()))
                .chain(() -> Accounts.allow(tx, request.allowance(), Usage.NONE))
                .chain(() -> tx.session().insert(new NarratedPart(request)))
                .chain(() -> Workers.run(() -> turn(tx, work, Turn.Input.NOTHING)));
    }

    private static LaneId lane(String build) {
        return new LaneId(build, 0);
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
        return Workers.call(catalogue::all).chain(engine::open);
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
