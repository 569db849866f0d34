package dev.assay.scoring.comparisons;

import dev.assay.contracts.Documents;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.GateRequest;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.openapi.Body;
import dev.assay.platform.records.Look;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/gates")
@Produces(MediaType.APPLICATION_JSON)
public class GatesResource {
    private final Inquiries inquiries;
    private final Looks looks;

    GatesResource(Inquiries inquiries, Looks looks) {
        this.looks = looks;
        this.inquiries = inquiries;
    }

    @POST
    @Allowed(Role.VIEWER)
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(summary = "Say go, no-go or inconclusive, given {run, against, policy, scope, commonItems}")
    public Uni<Gate> gate(@Body(GateRequest.class) @Nullable String body) {
        return inquiries.gate(Documents.read(
                Documents.parse(Objects.requireNonNullElse(body, ""), "body"), GateRequest.class, "body"));
    }

    @GET
    @Path("-/looks/{run}")
    @Operation(summary = "Tell run-service how far a gated run is scored, and its verdict if there is one")
    public Uni<Look> look(@RestPath String run) {
        return looks.at(run);
    }
}
