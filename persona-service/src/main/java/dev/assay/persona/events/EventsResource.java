package dev.assay.persona.events;

import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.platform.http.SourceCatalogue;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.source.Uploads;
import dev.assay.platform.source.VersionsToDelete;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Imports catalogues of events, and serves them in pages. */
@Path("/api/v1/events")
public class EventsResource {
    private static final int LARGEST_PAGE = 1_000;

    private final ImportedEvents events;
    private final SourceCatalogue catalogue;

    EventsResource(ImportedEvents events, SourceCatalogue catalogue) {
        this.events = events;
        this.catalogue = catalogue;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importEvents(
            String name, @RestQuery @Nullable String encoding, @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return events.save(name, new Uploads(parts, encoding).files());
    }

    @GET
    public Uni<List<SourceInfo>> listCatalogues(@RestQuery boolean allVersions) {
        return events.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deleteCatalogue(String name, @BeanParam VersionsToDelete versions) {
        return events.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestCatalogue(String name) {
        return events.sources().latest(name);
    }

    @GET
    @Path("{name}/events")
    public Uni<Page<Event>> catalogueEvents(
            String name,
            @RestQuery @Nullable String version,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return events.page(name, version, QueryParameters.offset(after), QueryParameters.limit(limit, LARGEST_PAGE));
    }
}
