package dev.assay.persona.studies;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.StudyResult;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.async.Workers;
import dev.assay.suites.Suites;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Runs the suites' studies. Nothing is stored, since the same request gives the same result. */
@Path("/api/v1/studies")
public class StudiesResource {
    private final SourceReader sources;

    StudiesResource(SourceReader sources) {
        this.sources = sources;
    }

    @POST
    @Allowed(Role.VIEWER)
    @Path("{name}")
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Run a study, given its options in YAML or JSON")
    public Uni<StudyResult> study(String name, @Nullable String options) {
        return Workers.call(() -> Suites.study(name)
                .run(
                        (ObjectNode) Documents.parse(options == null || options.isBlank() ? "{}" : options, "options"),
                        sources));
    }
}
