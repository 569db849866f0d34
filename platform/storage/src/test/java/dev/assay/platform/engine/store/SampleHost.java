package dev.assay.platform.engine.store;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.engine.CallId;
import dev.assay.platform.engine.Exchange;
import dev.assay.platform.engine.LaneId;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Round;
import dev.assay.platform.engine.Solver;
import dev.assay.platform.engine.Turn;
import dev.assay.platform.engine.Work;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Hosts lanes of one task each, which asks two models and ends with their replies. */
@Startup
@Singleton
class SampleHost extends Store implements Engine.Host {
    final Engine engine;
    final List<InferenceRequest> requests = new CopyOnWriteArrayList<>();

    /** The owners whose lanes meet a fault whenever they could begin a task. */
    final Set<String> faulty = ConcurrentHashMap.newKeySet();

    @Entity
    @Table(schema = "sample", name = "ending")
    static class Ending {
        @Id
        String note;

        String outcome;
    }

    record Pair(String id, long task) implements Solver<String, String> {
        @Override
        public Next<String, String> advance(String owner, Round round) {
            return new Next.Done<>(round.results().stream()
                    .map(result -> result.reply().text())
                    .collect(Collectors.joining(" ")));
        }

        @Override
        public String stop(String owner, Round round, String cause) {
            return cause;
        }
    }

    SampleHost(Database database, Publisher publisher, Jobs jobs) {
        super(database, "sample");
        engine = new Engine(this, publisher, jobs, Caller.DIALOGUE, this);
    }

    @Incoming("requests")
    void onRequests(ConsumerRecords<String, byte[]> records) {
        records.forEach(record -> requests.add(Json.read(record.value(), InferenceRequest.class)));
    }

    @Override
    public Uni<List<LaneId>> openLanes(Tx tx) {
        return Uni.createFrom().item(List.of());
    }

    @Override
    public void turn(Tx tx, LaneId lane, Turn.Input input) {
        turn(tx, lane, input, false);
    }

    void turn(Tx tx, LaneId lane, Turn.Input input, boolean first) {
        engine.run(
                tx,
                lane,
                new Work<String, String>() {
                    @Override
                    public String context() {
                        return lane.owner();
                    }

                    @Override
                    public Class<Pair> solverType() {
                        return Pair.class;
                    }

                    @Override
                    public List<Next<String, String>> begin(int most) {
                        BadInput.refuseIf(faulty.contains(lane.owner()), "an item can't be read");
                        List<Call> calls = Stream.of("first", "second")
                                .map(model -> new Call(model, List.of(Message.user("Hi")), Parameters.NONE))
                                .toList();
                        return first ? List.of(new Next.Ask<>(new Pair("pair", 0), calls)) : List.of();
                    }

                    @Override
                    public void book(CallId id, Exchange exchange) {}

                    @Override
                    public List<Next<String, String>> finish(String outcome, boolean cancelled) {
                        tx.await(SampleHost.this.finish(tx, lane.owner(), outcome));
                        return List.of();
                    }
                },
                input);
    }

    Uni<Void> finish(Tx tx, String note, String outcome) {
        Ending ending = new Ending();
        ending.note = note;
        ending.outcome = outcome;
        return tx.session().insert(ending);
    }
}
