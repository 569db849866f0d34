package dev.assay.platform.procedure;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.InferenceRequest;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.messaging.Publisher;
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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Hosts a procedure that sleeps, asks two models, and ends with their replies. */
@Startup
@Singleton
class SampleHost extends Store implements Host<String> {
    final Procedures<String> procedures;
    final List<InferenceRequest> requests = new CopyOnWriteArrayList<>();

    @Entity
    @Table(schema = "sample", name = "ending")
    static class Ending {
        @Id
        String note;

        String outcome;
    }

    SampleHost(Database database, Publisher publisher, Jobs jobs) {
        super(database, "sample");
        procedures = new Procedures<>(this, publisher, jobs, Caller.DIALOGUE, this);
    }

    @Incoming("requests")
    void onRequests(ConsumerRecords<String, byte[]> records) {
        records.forEach(record -> requests.add(Json.read(record.value(), InferenceRequest.class)));
    }

    @Override
    public Step<String> advance(String note, JsonNode state, List<InferenceResult> results) {
        if (state.asText().equals("asleep")) {
            return new Step.Ask<>(
                    Json.tree("asked"),
                    Stream.of("first", "second")
                            .map(model -> new Call(model, List.of(Message.user(note)), Parameters.NONE))
                            .toList());
        }
        return new Step.Done<>(
                results.stream().map(result -> result.reply().text()).collect(Collectors.joining(" ")));
    }

    @Override
    public Uni<Void> finish(Tx tx, String note, String outcome) {
        Ending ending = new Ending();
        ending.note = note;
        ending.outcome = outcome;
        return tx.session().insert(ending);
    }
}
