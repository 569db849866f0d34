package dev.assay.dialogue.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.BuildEnd;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.records.Persona;
import dev.assay.suites.Suites;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Puts requested parts into words. One that needs no model is answered at once, and leaves nothing stored. */
@Singleton
class PartConsumers {
    private final Inbox inbox;
    private final Publisher publisher;
    private final SourceReader sources;
    private final Narrations narrations;

    PartConsumers(Inbox inbox, Publisher publisher, SourceReader sources, Narrations narrations) {
        this.inbox = inbox;
        this.publisher = publisher;
        this.sources = sources;
        this.narrations = narrations;
    }

    @Incoming("dialogue-requests")
    Uni<Void> onRequests(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                PartRequest.class,
                requests -> Loops.each(requests, request -> begin(request, MissingNode.getInstance())));
    }

    @Incoming("dialogue-personas")
    Uni<Void> onPersonas(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                Persona.class,
                personas -> Loops.each(personas, persona -> begin(persona.request(), persona.facts())));
    }

    @Incoming("dialogue-results")
    Uni<Void> onResults(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, InferenceResult.class, narrations::accept);
    }

    @Incoming("dialogue-allowances")
    Uni<Void> onAllowances(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, Allowance.class, allowances -> Loops.each(allowances, narrations::allow));
    }

    @Incoming("dialogue-ends")
    Uni<Void> onEnds(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, BuildEnd.class, ends -> Loops.each(ends, narrations::end));
    }

    private Uni<Void> begin(PartRequest request, JsonNode facts) {
        return Workers.call(() -> Ending.step(
                        () -> Suites.named(request.suite()).dialogue().begin(request.input(), facts, sources)))
                .chain(step -> step instanceof Step.Done<Ending> done
                        ? Workers.call(() -> Ending.events(done.outcome().pages(request, Usage.NONE, List.of())))
                                .chain(publisher::send)
                        : narrations.start(request, step));
    }
}
