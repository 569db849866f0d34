package dev.assay.run.topics;

import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Replay;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import dev.assay.run.RunStore;
import dev.assay.run.results.MetricTable;
import dev.assay.run.runs.Run;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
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
    private static final long PAGE = 1000;

    private final RunStore store;
    private final Publisher publisher;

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

    /** A page is read only when Kafka has the one before. */
    private Uni<Long> scores(String run) {
        AtomicLong sent = new AtomicLong();
        return Loops.<Event>pages(
                        last -> store.transaction(tx -> tx.list(
                                        "select trial, event from run.trial_score where run = $1 and trial > $2 order by trial limit $3",
                                        row -> new Event(Topic.SCORES, row.text(0), row.text(0), row.text(1)),
                                        run,
                                        last == null ? "" : last.id(),
                                        PAGE))
                                .call(publisher::send),
                        page -> sent.addAndGet(page.size()))
                .map(unused -> sent.get());
    }

    private Uni<List<Event>> metrics(String run) {
        return store.transaction(tx -> MetricTable.events(tx, run))
                .map(events -> events.stream()
                        .map(event -> Event.of(Topic.METRICS, run, event.id(), event))
                        .toList());
    }
}
