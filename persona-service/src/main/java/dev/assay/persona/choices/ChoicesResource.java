package dev.assay.persona.choices;

import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.platform.http.SourceCatalogue;
import dev.assay.platform.openapi.MoreParts;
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

/** Imports real investors' choices, and serves them in pages. */
@Path("/api/v1/choices")
public class ChoicesResource {
    private static final String QUESTIONNAIRES = "questionnaires";
    private static final int LARGEST_PAGE = 1_000;

    private final ImportedChoices choices;
    private final SourceCatalogue catalogue;

    ChoicesResource(ImportedChoices choices, SourceCatalogue catalogue) {
        this.choices = choices;
        this.catalogue = catalogue;
    }

    @POST
    @MoreParts(QUESTIONNAIRES)
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importChoices(
            String name, @RestQuery @Nullable String encoding, @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        Uploads uploads = new Uploads(parts, encoding, QUESTIONNAIRES);
        return choices.save(name, uploads.files(), uploads.named(QUESTIONNAIRES));
    }

    @GET
    public Uni<List<SourceInfo>> listChoices(@RestQuery boolean allVersions) {
        return choices.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deleteChoices(String name, @BeanParam VersionsToDelete versions) {
        return choices.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestChoices(String name) {
        return choices.sources().latest(name);
    }

    @GET
    @Path("{name}/investors")
    public Uni<Page<InvestorChoices>> investors(
            String name,
            @RestQuery @Nullable String version,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return choices.investors(
                name, version, QueryParameters.offset(after), QueryParameters.limit(limit, LARGEST_PAGE));
    }
}
