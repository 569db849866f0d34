package dev.assay.market.news;

import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.market.formats.ImportOptions;
import dev.assay.market.queries.NewsRequest;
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

/** Imports news, and answers as-of queries on it. */
@Path("/api/v1/news")
public class NewsResource {
    private final NewsSources news;
    private final SourceCatalogue catalogue;

    NewsResource(NewsSources news, SourceCatalogue catalogue) {
        this.news = news;
        this.catalogue = catalogue;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importNews(
            String name,
            @RestQuery @Nullable String symbol,
            @RestQuery @Nullable String zone,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return news.save(name, new Uploads(parts, encoding).files(), ImportOptions.read(symbol, null, null, zone));
    }

    @GET
    public Uni<List<SourceInfo>> listNews(@RestQuery boolean allVersions) {
        return news.sources().list(allVersions);
    }

    @DELETE
    @Path("{name}")
    public Uni<DeletedSource> deleteNews(String name, @BeanParam VersionsToDelete versions) {
        return news.sources().delete(name, versions, catalogue);
    }

    @GET
    @Path("{name}")
    public Uni<SourceInfo> latestNews(String name) {
        return news.latest(name);
    }

    @GET
    @Path("{name}/items")
    public Uni<Page<News>> articles(
            String name, @RestQuery @Nullable String version, @BeanParam NewsRequest.Url query) {
        return news.page(name, version, query.read());
    }
}
