package dev.assay.run.ratings;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.run.Sheet;
import dev.assay.platform.async.Workers;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.source.Uploads;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.run.RunStore;
import dev.assay.run.results.RatingTable;
import dev.assay.run.runs.Run;
import dev.assay.run.trials.RunPlan;
import dev.assay.run.trialstore.Explained;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.RatedScorer;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Gives out sheets of explanations for people to rate, and takes them back. */
@Path("/api/v1/runs/{run}/ratings")
@Produces(MediaType.APPLICATION_JSON)
public class RatingsResource {
    private final RunStore store;

    RatingsResource(RunStore store) {
        this.store = store;
    }

    @GET
    @Operation(summary = "Give a seeded sample of a run's explanations, for people to rate")
    public Uni<Sheet> sheet(@RestPath String run, @RestQuery @DefaultValue("100") String limit) {
        int size = QueryParameters.limit(limit, SheetFiles.MOST_TRIALS);
        return store.transaction(tx -> plan(tx, run)
                .chain(plan -> Explained.sample(tx, plan, rater(plan), size).map(sample -> {
                    if (sample.isEmpty()) {
                        throw new BadInput("run " + plan.run()
                                + " has no explanation to rate; only a model's replies can have one");
                    }
                    return new Sheet(
                            rater(plan).criteria(),
                            RatedScorer.LOWEST,
                            RatedScorer.HIGHEST,
                            sample.stream()
                                    .map(each -> new Sheet.Entry(
                                            SheetFiles.ID_PREFIX + each.trial(), each.evidence(), each.reply()))
                                    .toList());
                })));
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Import filled-in sheets, whose ratings join the run's metrics")
    public Uni<Sheet.Imported> rate(
            @RestPath String run,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        List<InputFile> files = new Uploads(parts, encoding).files();
        return store.transaction(tx -> plan(tx, run))
                .chain(plan -> Workers.call(
                                () -> SheetFiles.read(files, rater(plan).criteria()))
                        .chain(marks -> store.transaction(tx -> save(tx, plan, marks, InputFile.remarks(files)))));
    }

    private static Uni<Sheet.Imported> save(Tx tx, RunPlan plan, List<SheetFiles.Mark> marks, List<String> remarks) {
        Set<String> trials = marks.stream().map(SheetFiles.Mark::trial).collect(Collectors.toSet());
        return Explained.among(tx, plan, rater(plan), trials)
                .map(found -> found.stream().collect(Collectors.toMap(Explained::trial, each -> each)))
                .chain(known -> RatingTable.put(
                        tx,
                        plan.run(),
                        marks.stream()
                                .map(mark -> {
                                    Explained trial = known.get(mark.trial());
                                    if (trial == null) {
                                        throw mark.origin()
                                                .refuse("run " + plan.run() + " has no explanation of the trial "
                                                        + Origin.quote(SheetFiles.ID_PREFIX + mark.trial())
                                                        + "; is the sheet of another run?");
                                    }
                                    return new RatingTable.Rating(
                                            mark.trial(),
                                            mark.rater(),
                                            mark.criterion(),
                                            mark.value(),
                                            trial.subject(),
                                            trial.variant(),
                                            trial.cluster());
                                })
                                .toList()))
                .replaceWith(new Sheet.Imported(
                        plan.run(),
                        marks.size(),
                        trials.size(),
                        marks.stream().map(SheetFiles.Mark::rater).distinct().count(),
                        remarks));
    }

    private static Uni<RunPlan> plan(Tx tx, String reference) {
        return Run.find(tx, reference)
                .map(run -> run.plan().orElseThrow(() -> new BadInput("run " + reference + " has no trials yet")));
    }

    private static RatedScorer rater(RunPlan plan) {
        return Suites.named(plan.spec().suite())
                .scoring()
                .rater()
                .orElseThrow(() -> new BadInput("the suite " + plan.spec().suite() + " has no explanations to rate"));
    }
}
