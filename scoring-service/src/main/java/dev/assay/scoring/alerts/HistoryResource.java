package dev.assay.scoring.alerts;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/history")
@Produces(MediaType.APPLICATION_JSON)
public class HistoryResource {
    private static final int LARGEST_PAGE = 1000;

    private final ScoringStore store;

    HistoryResource(ScoringStore store) {
        this.store = store;
    }

    @GET
    @Path("{schedule}")
    @Operation(
            summary = "Give a schedule's metrics run by run, newest first; watched=true keeps those that alerts watch")
    public Uni<Page<HistoryPoint>> history(
            @RestPath String schedule,
            @RestQuery @Nullable String subject,
            @RestQuery @Nullable String variant,
            @RestQuery @Nullable String metric,
            @RestQuery @Nullable String watched,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        if (watched != null && !watched.matches("true|false|")) {
            throw new BadInput("watched must be true or false");
        }
        HistoryTable.Filter filter = new HistoryTable.Filter(
                QueryParameters.text(subject),
                QueryParameters.text(variant),
                QueryParameters.text(metric),
                "true".equals(watched));
        long before = Objects.requireNonNullElse(QueryParameters.number("after", after, 0), Long.MAX_VALUE);
        int size = QueryParameters.limit(limit, LARGEST_PAGE);
        return store.transaction(tx -> Monitors.require(tx, schedule)
                        .chain(() -> HistoryTable.newest(tx, schedule, filter, before, size + 1L))
                        .call(rows -> rows.isEmpty()
                                ? requireMetric(tx, schedule, filter.metric())
                                : Uni.createFrom().voidItem()))
                .map(rows -> Page.of(rows, size));
    }

    /** A misspelt metric would look like a schedule that has never run. */
    private static Uni<?> requireMetric(Tx tx, String schedule, @Nullable String metric) {
        return tx.list("select distinct metric from scoring.history where schedule = $1", row -> row.text(0), schedule)
                .invoke(known -> {
                    if (metric != null && !known.isEmpty() && !known.contains(metric)) {
                        throw BadInput.unknown("metric", metric, known);
                    }
                });
    }
}
