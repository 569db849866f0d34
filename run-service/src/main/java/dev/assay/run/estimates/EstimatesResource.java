package dev.assay.run.estimates;

import dev.assay.contracts.access.Role;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.Rescoring;
import dev.assay.contracts.run.Resumption;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.openapi.Body;
import dev.assay.run.runs.RunsResource;
import dev.assay.run.specs.CheckedSpec;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a start would take. No route here calls a model or stores anything. */
@Allowed(Role.VIEWER)
@Path("/api/v1/estimates")
@Produces(MediaType.APPLICATION_JSON)
public class EstimatesResource {
    private final Estimates estimates;
    private final SourceReader sources;
    private final FeedReader feeds;
    private final ModelCatalogue catalogue;

    EstimatesResource(Estimates estimates, SourceReader sources, FeedReader feeds, ModelCatalogue catalogue) {
        this.estimates = estimates;
        this.sources = sources;
        this.feeds = feeds;
        this.catalogue = catalogue;
    }

    @POST
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(
            summary = "Give the trials, tokens and cost to expect of a spec",
            description = "With quick=true, it measures only as much of the corpus as it can in a moment.")
    public Uni<Estimate> estimate(@RestQuery boolean quick, @Body(RunSpec.class) String spec) {
        return Workers.call(() -> CheckedSpec.of(RunSpec.parse(spec), sources, feeds, catalogue::all))
                .chain(checked -> estimates.of(checked, quick ? Estimates.QUICK : Estimates.THOROUGH));
    }

    @POST
    @Path("builds")
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(summary = "Give the cost to expect of building a spec's corpus alone")
    public Uni<Estimate> estimateBuild(String spec) {
        return Workers.call(() -> CheckedSpec.ofBuild(RunSpec.parseBuild(spec), sources, catalogue::all))
                .chain(checked -> estimates.of(checked, Estimates.QUICK));
    }

    @POST
    @Path("runs/{run}/retry")
    @Operation(summary = "Give the calls and cost to expect of repeating a run's errors, given {budget} or nothing")
    public Uni<Estimate> estimateRetry(@RestPath String run, @Body(Resumption.class) @Nullable String body) {
        return estimates.ofRetry(run, RunsResource.read(body, Resumption.class).budget());
    }

    @POST
    @Path("runs/{run}/rescore")
    @Operation(summary = "Give the calls and cost to expect of rescoring a run, given {scoring, judge} or nothing")
    public Uni<Estimate> estimateRescoring(@RestPath String run, @Body(Rescoring.class) @Nullable String body) {
        return estimates.ofRescoring(run, RunsResource.read(body, Rescoring.class));
    }
}
