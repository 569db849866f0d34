package dev.assay.run.runs;

import dev.assay.contracts.Page;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunSummary;
import dev.assay.platform.source.QueryParameters;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Builds a corpus alone, as a run without subjects. The routes of one run show, pause, resume and cancel it. */
@Path("/api/v1/corpora/-/builds")
@Produces(MediaType.APPLICATION_JSON)
public class BuildsResource {
    private static final int LARGEST_PAGE = 200;

    private final RunCommands commands;
    private final RunViews views;
    private final StartRequests starts;

    BuildsResource(RunCommands commands, RunViews views, StartRequests starts) {
        this.commands = commands;
        this.views = views;
        this.starts = starts;
    }

    @POST
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @ResponseStatus(201)
    @Operation(summary = "Build the corpus of a spec in YAML or JSON, and run no trials")
    public Uni<RunResult> startBuild(@RestHeader(StartKey.HEADER) @Nullable String key, String spec) {
        return starts.once(key, spec, (claim, who) -> commands.build(spec, claim, who))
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
}
