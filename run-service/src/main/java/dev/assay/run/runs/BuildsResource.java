package dev.assay.run.runs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.RunSummary;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.access.Requester;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.source.QueryParameters;
import dev.assay.run.RunStore;
import dev.assay.run.specs.Needs;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Planner;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Builds a corpus alone, as a run without subjects. The routes of one run show, pause, resume and cancel it. */
@Path("/api/v1/corpora/-/builds")
@Produces(MediaType.APPLICATION_JSON)
public class BuildsResource {
    private static final int LARGEST_PAGE = 200;

    private final RunStore store;
    private final Transitions transitions;
    private final RunViews views;
    private final SourceReader sources;
    private final ModelCatalogue catalogue;
    private final Requester requester;

    BuildsResource(
            RunStore store,
            Transitions transitions,
            RunViews views,
            SourceReader sources,
            ModelCatalogue catalogue,
            Requester requester) {
        this.store = store;
        this.transitions = transitions;
        this.views = views;
        this.sources = sources;
        this.catalogue = catalogue;
        this.requester = requester;
    }

    @POST
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @ResponseStatus(201)
    @Operation(summary = "Build the corpus of a spec in YAML or JSON, and run no trials")
    public Uni<RunResult> startBuild(String spec) {
        RunSpec build = RunSpec.parseBuild(spec);
        String who = requester.name();
        return Workers.call(() -> plan(build))
                .chain(plan -> {
                    Run run = new Run(build, List.of(), plan.manifest(), who);
                    return store.transaction(tx -> transitions.build(tx, run, plan))
                            .replaceWith(run.id);
                })
                .chain(views::result);
    }

    @GET
    @Operation(summary = "List the builds that have not ended, newest first")
    public Uni<Page<RunSummary>> listBuilds(@RestQuery @Nullable String after, @RestQuery @Nullable String limit) {
        return views.list(
                Run.OPEN_BUILDS,
                Objects.requireNonNullElse(QueryParameters.number("after", after, 0), Long.MAX_VALUE),
                QueryParameters.limit(limit, LARGEST_PAGE));
    }

    private Planner.Plan plan(RunSpec spec) {
        if (spec.live() != null) {
            throw new BadInput("a live spec has no corpus until it runs; use `assay run`");
        }
        Planner.Plan plan = Suites.named(spec.suite())
                .planner()
                .plan(spec.generate() == null ? Json.object() : spec.generate(), spec.rolesOrNone(), sources);
        Needs.meet(Needs.chat(plan.models()), catalogue::all, List.of(), spec.budget());
        return plan;
    }
}
