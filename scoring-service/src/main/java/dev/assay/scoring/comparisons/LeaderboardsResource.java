package dev.assay.scoring.comparisons;

import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/leaderboards")
@Produces(MediaType.APPLICATION_JSON)
public class LeaderboardsResource {
    private final Inquiries inquiries;

    LeaderboardsResource(Inquiries inquiries) {
        this.inquiries = inquiries;
    }

    @GET
    @Path("{corpus}")
    @Operation(summary = "Rank the subjects of a corpus's runs, with ties where the data can't tell them apart")
    public Uni<Leaderboard> rank(
            @RestPath String corpus,
            @RestQuery @Nullable String metric,
            @RestQuery @Nullable String like,
            @RestQuery @Nullable String scope) {
        return inquiries.rank(corpus, like, metric, Scope.parse(scope));
    }
}
