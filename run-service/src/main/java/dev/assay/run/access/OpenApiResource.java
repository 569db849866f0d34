package dev.assay.run.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.platform.http.WholeApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/openapi")
@Produces(MediaType.APPLICATION_JSON)
public class OpenApiResource {
    private final WholeApi api;

    OpenApiResource(WholeApi api) {
        this.api = api;
    }

    @GET
    @Operation(summary = "Give this document, with the routes of every service")
    public JsonNode document() {
        return api.document();
    }
}
