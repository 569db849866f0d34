package dev.assay.persona.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Topic;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.records.ItemPage;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.records.Persona;
import dev.assay.suites.Suites;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Works out each requested part's investor. It keeps nothing: the same request always gives the same persona. */
@Singleton
class PersonaRequests {
    private final Inbox inbox;
    private final Publisher publisher;
    private final SourceReader sources;

    PersonaRequests(Inbox inbox, Publisher publisher, SourceReader sources) {
        this.inbox = inbox;
        this.publisher = publisher;
        this.sources = sources;
    }

    @Incoming("persona-requests")
    Uni<Void> onRequests(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                PartRequest.class,
                requests -> Loops.each(
                        requests,
                        request -> Workers.call(() -> List.of(answer(request))).chain(publisher::send)));
    }

    private Event answer(PartRequest request) {
        return Faults.orElse(
                () -> {
                    JsonNode facts = Suites.named(request.suite())
                            .personas()
                            .orElseThrow()
                            .facts(request.input(), sources);
                    return Event.of(Topic.PERSONAS, request.id(), new Persona(request, facts));
                },
                cause -> Event.of(Topic.ITEMS, request.id(), ItemPage.failed(request, cause)));
    }
}
