package dev.assay.run.estimates;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.source.SourceReader;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.ModelCatalogue;
import dev.assay.platform.openapi.Body;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.run.corpora.Corpus;
import dev.assay.run.corpora.Selection;
import dev.assay.run.specs.CheckedSpec;
import dev.assay.run.trials.Replies;
import dev.assay.suites.stage.Planner;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.eclipse.microprofile.openapi.annotations.Operation;

@Path("/api/v1/estimates")
@Produces(MediaType.APPLICATION_JSON)
public class EstimatesResource {
    /** A frozen corpus is measured on the clusters of this many items, spread evenly over it. */
    private static final int MOST_ITEMS = 200;

    private final RunStore store;
    private final SourceReader sources;
    private final FeedReader feeds;
    private final ModelCatalogue catalogue;

    EstimatesResource(RunStore store, SourceReader sources, FeedReader feeds, ModelCatalogue catalogue) {
        this.store = store;
        this.sources = sources;
        this.feeds = feeds;
        this.catalogue = catalogue;
    }

    @POST
    @Allowed(Role.VIEWER)
    @Consumes({"application/yaml", MediaType.APPLICATION_JSON})
    @Operation(
            summary =
                    "Give the trials, tokens and cost to expect of a spec, without calling a model or storing anything")
    public Uni<Estimate> estimate(@Body(RunSpec.class) String spec) {
        return Workers.call(() -> CheckedSpec.of(RunSpec.parse(spec), sources, feeds, catalogue::all))
                .chain(checked -> rehearse(checked)
                        .chain(rehearsal ->
                                replyTokens(checked).map(seen -> Estimator.estimate(checked, rehearsal, seen))));
    }

    private Uni<Rehearsal> rehearse(CheckedSpec checked) {
        if (checked.spec().live() != null) {
            throw new BadInput(
                    "a live run's prompts don't exist yet; estimate the same spec with `steps` in place of `live`");
        }
        Planner.Plan plan = checked.plan();
        if (plan != null) {
            return Workers.call(() -> Rehearsal.of(checked.spec(), plan, sources));
        }
        return store.transaction(
                tx -> Corpus.find(tx, Objects.requireNonNull(checked.spec().corpus()))
                        .invoke(checked::requireFits)
                        .chain(corpus -> measure(tx, checked.spec(), corpus.all())));
    }

    private static Uni<Rehearsal> measure(Tx tx, RunSpec spec, Selection all) {
        long count = Math.min(all.size(), MOST_ITEMS);
        Set<String> clusters = new TreeSet<>();
        AtomicLong read = new AtomicLong();
        List<Workload> loads = new ArrayList<>();
        return Loops.each(
                        LongStream.range(0, count)
                                .map(i -> i * all.size() / count)
                                .boxed()
                                .toList(),
                        ordinal -> all.read(tx, ordinal, ordinal)
                                .invoke(items -> clusters.add(items.get(0).cluster())))
                .chain(() -> Loops.each(
                        clusters,
                        cluster -> all.readCluster(tx, cluster)
                                .map(items -> items.stream()
                                        .map(Selection.Numbered::item)
                                        .toList())
                                .invoke(items -> read.addAndGet(items.size()))
                                .chain(items -> Workers.call(() -> Workload.of(items, spec)))
                                .invoke(loads::add)))
                .map(unused -> new Rehearsal(
                        read.get() == all.size(),
                        loads.stream()
                                .reduce(Workload.NONE, Workload::plus)
                                .times((double) all.size() / (double) read.get()),
                        new TreeMap<>()));
    }

    private Uni<Map<String, Double>> replyTokens(CheckedSpec checked) {
        return store.transaction(tx -> tx.list(
                        """
                        select distinct on (l.model) l.model, l.replies from run.lane l join run.run r on r.id = l.run
                        where l.model = any($1) and r.suite = $2 and (l.replies::json ->> 'fresh')::bigint > 0
                        order by l.model, r.number desc""",
                        row -> Map.entry(row.text(0), row.json(1, Replies.class)),
                        checked.models().keySet().toArray(String[]::new),
                        checked.spec().suite()))
                .map(lanes -> lanes.stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                lane -> (double) lane.getValue().usage().outputTokens()
                                        / (double) lane.getValue().fresh())));
    }
}
