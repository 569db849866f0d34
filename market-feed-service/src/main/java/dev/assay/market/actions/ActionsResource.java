package dev.assay.market.actions;

import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.market.formats.ImportOptions;
import dev.assay.platform.http.SourceCatalogue;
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

/** Imports splits and dividends, and says which of them apply to given prices. */
@Path("/api/v1/actions")
public class ActionsResource {
    private final ActionSources actions;
    private final SourceCatalogue catalogue;

    ActionsResource(ActionSources actions, SourceCatalogue catalogue) {
        this.actions = actions;
        this.catalogue = catalogue;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importActions(
            String name,
            @RestQuery @Nullable String symbol,
            @RestQuery @Nullable String adjusted,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return actions.save(
                name, new Uploads(parts, encoding).files(), ImportOptions.read(symbol, adjusted, null, null));
    }

    @GET
    public Uni<List<SourceInfo>> listActions(@RestQuery boolean allVersions) {
        return actions.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deleteActions(String name, @BeanParam VersionsToDelete versions) {
        return actions.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestActions(String name) {
        return actions.latest(name);
    }

    @GET
    @Path("{name}/items")
    public List<Action> splitsAndDividends(
            String name,
            @RestQuery @Nullable String version,
            @RestQuery @Nullable String prices,
            @RestQuery @Nullable String pricesVersion) {
        return prices == null ? actions.all(name, version) : actions.lackingIn(name, version, prices, pricesVersion);
    }
}
