package dev.assay.run.topics;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Replay;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.run.results.MetricTable;
import dev.assay.run.runs.Run;
import dev.assay.run.trialstore.ScorePages;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/**
 * Publishes a run's stored events again, under their own ids. To every reader they are repeats, which each must bear in
 * any case. No state changes, so there is no outbox: a replay that breaks off fails, and can be asked for again.
 */
@Path("/api/v1/runs/{run}/replay")
@Produces(MediaType.APPLICATION_JSON)
public class ReplayResource {
    private final RunStore store;
    private final Publisher publisher;

    private record Scored(long position, Event event) {}

    ReplayResource(RunStore store, Publisher publisher) {
        this.store = store;
        this.publisher = publisher;
    }

    @POST
    @Operation(summary = "Publish a run's scores, latest metrics and changes of state again, with the same ids")
    public Uni<Replay> replay(@RestPath String run) {
        return store.transaction(tx -> Run.find(tx, run)).chain(found -> {
            List<Event> states = found.events();
            return scores(found.id())
                    .chain(scores -> metrics(found.id())
                            .call(publisher::send)
                            .call(() -> publisher.send(states))
                            .map(metrics -> new Replay(found.id(), scores, metrics.size(), states.size())));
        });
    }

    /** A block is read only when Kafka has the one before. */
    private Uni<Long> scores(String run) {
        AtomicLong sent = new AtomicLong();
        return Loops.<Scored>pages(
                        last -> store.transaction(tx ->
                                        Workers.call(() -> blockAfter(tx, run, last == null ? -1 : last.position())))
                                .call(block -> publisher.send(
                                        block.stream().map(Scored::event).toList())),
                        block -> sent.addAndGet(block.size()))
                .map(unused -> sent.get());
    }

    private static List<Scored> blockAfter(Tx tx, String run, long position) {
        List<Scored> block = new ArrayList<>();
        new ScorePages(tx, run).inBlockAfter(position).forEach((at, json) -> {
            String trial = Json.read(json, ScoreEvent.class).trial();
            block.add(new Scored(at, new Event(Topic.SCORES, trial, trial, json)));
        });
        return block;
    }

    private Uni<List<Event>> metrics(String run) {
        return store.transaction(tx -> MetricTable.events(tx, run))
                .map(events -> events.stream()
                        .map(event -> Event.of(Topic.METRICS, run, event.id(), event))
                        .toList());
    }
}
