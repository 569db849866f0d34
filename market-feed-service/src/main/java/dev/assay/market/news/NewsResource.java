package dev.assay.market.news;

import dev.assay.contracts.Page;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.market.formats.ImportOptions;
import dev.assay.market.queries.NewsRequest;
import dev.assay.platform.source.Uploads;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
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

    NewsResource(NewsSources news) {
        this.news = news;
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Uni<RestResponse<SourceInfo>> importNews(
            String name,
            @RestQuery @Nullable String symbol,
            @RestQuery @Nullable String zone,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        return news.save(name, new Uploads(parts).files(), ImportOptions.read(symbol, null, null, zone));
    }

    @GET
    public Uni<List<SourceInfo>> listNews() {
        return news.list();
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
