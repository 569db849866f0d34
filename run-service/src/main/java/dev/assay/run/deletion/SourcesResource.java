package dev.assay.run.deletion;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Names;
import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.Copy;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.platform.http.SourceCatalogue;
import dev.assay.platform.source.QueryParameters;
import dev.assay.run.RunStore;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where imported data lies. Each kind's owner imports and deletes it. */
@Path("/api/v1/sources")
@Produces(MediaType.APPLICATION_JSON)
public class SourcesResource {
    private final RunStore store;
    private final SourceCatalogue catalogue;

    SourcesResource(RunStore store, SourceCatalogue catalogue) {
        this.store = store;
        this.catalogue = catalogue;
    }

    @GET
    @Operation(summary = "List every version of every imported source")
    public Page<SourceInfo> listSources() {
        return new Page<>(
                Arrays.stream(SourceKind.values())
                        .flatMap(kind -> catalogue.versions(kind).stream())
                        .toList(),
                null);
    }

    @GET
    @Path("-/copies")
    @Operation(summary = "Say what holds copies of a source, deleted or not, for how long, and what removes them")
    public Uni<Page<Copy>> listCopies(
            @RestQuery @Nullable String kind, @RestQuery @Nullable String name, @RestQuery @Nullable String version) {
        if (kind == null || name == null) {
            throw new BadInput("name a source with ?kind= and &name=");
        }
        Copies copies = new Copies(
                SourceKind.named(kind),
                Names.require("source name", name),
                QueryParameters.number("version", version, 1));
        return store.transaction(copies::find).map(found -> new Page<>(found, null));
    }
}
