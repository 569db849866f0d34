package dev.assay.run.deletion;

import dev.assay.contracts.deletion.DeletedCorpus;
import dev.assay.run.RunStore;
import dev.assay.run.corpora.Corpus;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/corpora")
@Produces(MediaType.APPLICATION_JSON)
public class DeleteCorpusResource {
    private final RunStore store;
    private final Deleter deleter;

    DeleteCorpusResource(RunStore store, Deleter deleter) {
        this.store = store;
        this.deleter = deleter;
    }

    @DELETE
    @Path("{corpus}")
    @Operation(summary = "Delete a corpus that no run or schedule uses, with its items and names")
    public Uni<DeletedCorpus> deleteCorpus(@RestPath String corpus) {
        return store.transaction(tx -> Corpus.at(tx, corpus))
                .map(Corpus::hash)
                .call(hash -> deleter.deleteCorpus(hash).invoke(hold -> Deleter.refuse("corpus " + corpus, hold)))
                .map(DeletedCorpus::new);
    }
}
