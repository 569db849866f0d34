package dev.assay.run.deletion;

import dev.assay.contracts.deletion.DeletedRun;
import dev.assay.run.RunStore;
import dev.assay.run.runs.Run;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/v1/runs")
@Produces(MediaType.APPLICATION_JSON)
public class DeleteRunResource {
    private final RunStore store;
    private final Deleter deleter;

    DeleteRunResource(RunStore store, Deleter deleter) {
        this.store = store;
        this.deleter = deleter;
    }

    @DELETE
    @Path("{run}")
    @Operation(summary = "Delete an ended run with its trials, scores and metrics; an approved one only with force")
    public Uni<DeletedRun> deleteRun(@RestPath String run, @RestQuery boolean force) {
        return store.transaction(tx -> Run.find(tx, run))
                .map(Run::id)
                .call(id -> deleter.deleteRun(id, force).invoke(hold -> Deleter.refuse("run " + id, hold)))
                .map(id -> new DeletedRun(id, null));
    }
}
