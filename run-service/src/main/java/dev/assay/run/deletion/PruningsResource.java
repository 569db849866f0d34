package dev.assay.run.deletion;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.deletion.Pruned;
import dev.assay.contracts.deletion.Pruning;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.openapi.Body;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/prunings")
@Produces(MediaType.APPLICATION_JSON)
public class PruningsResource {
    private final Retention retention;

    PruningsResource(Retention retention) {
        this.retention = retention;
    }

    @POST
    @Allowed(Role.ADMIN)
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(summary = "Delete old runs and corpora, given ages such as {runs: 90d, corpora: 90d, dryRun: true}")
    public Uni<Pruned> prune(@Body(Pruning.class) String body) {
        Pruning pruning = Documents.read(Documents.parse(body, "body"), Pruning.class, "body");
        if (pruning.runs() == null && pruning.corpora() == null) {
            throw new BadInput("give an age for runs, for corpora or for both, such as 90d");
        }
        return retention.prune(pruning);
    }
}
