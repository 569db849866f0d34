package dev.assay.run.access;

import dev.assay.contracts.access.Identity;
import dev.assay.platform.access.Requester;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/me")
public class MeResource {
    private final Requester requester;

    MeResource(Requester requester) {
        this.requester = requester;
    }

    @GET
    @NonBlocking
    @Operation(summary = "Give the name and role that the request's token stands for")
    public Identity me() {
        return requester.identity();
    }
}
