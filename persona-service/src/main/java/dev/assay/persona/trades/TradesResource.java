package dev.assay.persona.trades;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.LoggedAsset;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.Trader;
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

/** Imports investors' logs of trades and other activity, and serves them in pages. */
@Path("/api/v1/trades")
public class TradesResource {
    private static final int LARGEST_PAGE = 5_000;

    private final ImportedTrades trades;
    private final SourceCatalogue catalogue;

    TradesResource(ImportedTrades trades, SourceCatalogue catalogue) {
        this.trades = trades;
        this.catalogue = catalogue;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importTrades(
            String name,
            @RestQuery @Nullable String zone,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return trades.save(name, new Uploads(parts, encoding).files(), QueryParameters.zone(zone));
    }

    @GET
    public Uni<List<SourceInfo>> listTrades(@RestQuery boolean allVersions) {
        return trades.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deleteTrades(String name, @BeanParam VersionsToDelete versions) {
        return trades.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestTrades(String name) {
        return trades.sources().latest(name);
    }

    @GET
    @Path("{name}/investors")
    public Uni<Page<Trader>> traders(
            String name,
            @RestQuery @Nullable String version,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return trades.traders(name, version, QueryParameters.offset(after), QueryParameters.limit(limit, LARGEST_PAGE));
    }

    @GET
    @Path("{name}/assets")
    public Uni<List<LoggedAsset>> loggedAssets(String name, @RestQuery @Nullable String version) {
        return trades.assets(name, version);
    }

    @GET
    @Path("{name}/records")
    public Uni<Page<Activity>> records(
            String name,
            @RestQuery @Nullable String version,
            @RestQuery @Nullable String investor,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        if (investor == null) {
            throw new BadInput("name one investor with ?investor=");
        }
        return trades.records(
                name, version, investor, QueryParameters.offset(after), QueryParameters.limit(limit, LARGEST_PAGE));
    }
}
