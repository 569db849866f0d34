package dev.assay.gateway.api;

import dev.assay.contracts.inference.ModelCheck;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.ModelLoad;
import dev.assay.gateway.dispatch.Dispatcher;
import dev.assay.gateway.models.Model;
import dev.assay.gateway.models.Models;
import dev.assay.gateway.quota.Loads;
import dev.assay.gateway.shared.Presence;
import dev.assay.gateway.shared.Replica;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

@Path("/api/v1/models")
public class ModelResource {
    private static final String NO_REDIS = "Redis does not answer, and the gateway waits for it";

    private final Models models;
    private final Replica replica;
    private final Presence presence;
    private final Dispatcher dispatcher;

    ModelResource(Models models, Replica replica, Presence presence, Dispatcher dispatcher) {
        this.models = models;
        this.replica = replica;
        this.presence = presence;
        this.dispatcher = dispatcher;
    }

    @GET
    public List<ModelInfo> list() {
        List<Model> all = models.all();
        List<String> outages = replica.enter(
                        () -> presence.outages(all.stream().map(Model::name).toList())
                                .timeout(3, TimeUnit.SECONDS)
                                .otherwise(Collections.nCopies(all.size(), NO_REDIS)))
                .await()
                .indefinitely();
        return IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).info(outages.get(i).isEmpty() ? null : outages.get(i)))
                .toList();
    }

    @GET
    @Path("-/load")
    public Uni<List<ModelLoad>> load() {
        return replica.enter(() -> Loads.of(replica, models.all()));
    }

    @POST
    @Path("{name}/check")
    public Uni<ModelCheck> check(@PathParam("name") String name) {
        return dispatcher.check(name).orElseThrow(() -> new NotFoundException(models.unknown(name)));
    }
}
