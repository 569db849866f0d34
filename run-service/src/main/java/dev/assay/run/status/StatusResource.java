package dev.assay.run.status;

import dev.assay.contracts.status.Status;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/status")
@Produces(MediaType.APPLICATION_JSON)
public class StatusResource {
    private final Overview overview;

    StatusResource(Overview overview) {
        this.overview = overview;
    }

    @GET
    @Operation(summary = "Give each stage's health, replicas and backlog")
    public Uni<Status> status() {
        return overview.status();
    }
}
