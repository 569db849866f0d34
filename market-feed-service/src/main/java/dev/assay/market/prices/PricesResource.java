package dev.assay.market.prices;

import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.market.formats.ImportOptions;
import dev.assay.market.queries.BarRequest;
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

/** Imports prices, and answers as-of queries on them and on the synthetic markets. */
@Path("/api/v1/prices")
public class PricesResource {
    private final ImportedPrices imported;
    private final Prices prices;
    private final SourceCatalogue catalogue;

    PricesResource(ImportedPrices imported, Prices prices, SourceCatalogue catalogue) {
        this.imported = imported;
        this.prices = prices;
        this.catalogue = catalogue;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importPrices(
            String name,
            @RestQuery @Nullable String symbol,
            @RestQuery @Nullable String adjusted,
            @RestQuery @Nullable String times,
            @RestQuery @Nullable String zone,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return imported.save(
                name, new Uploads(parts, encoding).files(), ImportOptions.read(symbol, adjusted, times, zone));
    }

    @GET
    public Uni<List<SourceInfo>> listPrices(@RestQuery boolean allVersions) {
        return imported.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deletePrices(String name, @BeanParam VersionsToDelete versions) {
        return imported.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestPrices(String name) {
        return prices.latest(name);
    }

    @GET
    @Path("{name}/terms")
    public Uni<PriceTerms> terms(String name, @RestQuery @Nullable String version) {
        return prices.terms(name, version);
    }

    @GET
    @Path("{name}/instruments")
    public Uni<List<Instrument>> instruments(String name, @RestQuery @Nullable String version) {
        return prices.instruments(name, version);
    }

    @GET
    @Path("{name}/bars")
    public Uni<Page<Bar>> bars(String name, @RestQuery @Nullable String version, @BeanParam BarRequest.Url query) {
        return prices.bars(name, version, query.read());
    }
}
