package dev.assay.run.schedules;

import dev.assay.contracts.access.Role;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.schedule.ScheduleSpec;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.openapi.Body;
import dev.assay.run.RunStore;
import dev.assay.run.estimates.Estimates;
import dev.assay.run.specs.CheckedSpec;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** What a schedule would take. */
@Allowed(Role.VIEWER)
@Path("/api/v1/estimates/schedules")
@Produces(MediaType.APPLICATION_JSON)
public class ScheduleEstimatesResource {
    private static final int DAYS = 30;

    private final RunStore store;
    private final Estimates estimates;
    private final SourceReader sources;
    private final FeedReader feeds;
    private final ModelCatalogue catalogue;

    ScheduleEstimatesResource(
            RunStore store, Estimates estimates, SourceReader sources, FeedReader feeds, ModelCatalogue catalogue) {
        this.store = store;
        this.estimates = estimates;
        this.sources = sources;
        this.feeds = feeds;
        this.catalogue = catalogue;
    }

    @POST
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(summary = "Give the cost to expect of a schedule's first tick, and of its next 30 days")
    public Uni<Estimate> estimateSchedule(@Body(ScheduleSpec.class) String document) {
        ScheduleSpec spec = ScheduleSpec.parse(document);
        Cron cron = new Cron(spec.cron(), spec.zoneOrUtc());
        return ofTick(new Template(spec), 1, null)
                .chain(tick -> Workers.call(() -> Estimates.repeated(tick, cron.count(Instant.now(), DAYS), DAYS)));
    }

    @GET
    @Path("{name}")
    @Operation(summary = "Give the cost to expect of a schedule's next tick")
    public Uni<Estimate> estimateTick(@RestPath String name) {
        return store.transaction(tx ->
                        Schedule.require(tx, name).chain(() -> tx.session().get(Schedule.class, name)))
                .chain(schedule -> ofTick(schedule.template(), schedule.ticks + 1, schedule.corpus));
    }

    private Uni<Estimate> ofTick(Template template, long tick, @Nullable String frozen) {
        return Workers.call(() -> CheckedSpec.of(
                        template.spec(tick, frozen, feed -> feeds.feed(feed).now()), sources, feeds, catalogue::all))
                .chain(checked -> estimates.of(checked, Estimates.QUICK));
    }
}
