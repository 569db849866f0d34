package dev.assay.run.topics;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.events.AsyncApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/asyncapi")
@Produces(MediaType.APPLICATION_JSON)
public class AsyncApiResource {
    private final String prefix;

    AsyncApiResource(@ConfigProperty(name = "assay.topics.prefix") String prefix) {
        this.prefix = prefix;
    }

    @GET
    @Operation(summary = "Describe the public topics and their events, in AsyncAPI 3")
    public JsonNode asyncApi() {
        return AsyncApi.document(prefix);
    }
}
