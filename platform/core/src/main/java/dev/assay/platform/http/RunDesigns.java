package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.run.RunDesign;
import dev.assay.platform.records.OrderedItem;
import jakarta.inject.Singleton;
import java.util.List;

/** What run-service knows of runs and corpora. Calls block. */
@Singleton
public class RunDesigns {
    private final ServiceClient client;

    RunDesigns(ServiceClient client) {
        this.client = client;
    }

    /** By its id, NAME@latest or NAME@approved. */
    public RunDesign of(String run) {
        return client.get("run", "runs/-/designs/" + Urls.encode(run), new TypeReference<>() {});
    }

    /** Newest first. */
    public List<RunDesign> on(String corpus) {
        return client.pages("run", "runs/-/designs?corpus=" + Urls.encode(corpus), new TypeReference<>() {});
    }

    /** A page of a run's items, from this place in its order. */
    public Page<OrderedItem> order(String run, long from, boolean tags) {
        return client.get(
                "run",
                "runs/-/designs/" + Urls.encode(run) + "/order?tags=" + tags + "&after=" + (from - 1),
                new TypeReference<>() {});
    }

    /** The ids of the items that are the same in both corpora. */
    public List<String> commonItems(String one, String other) {
        return client.pages(
                "run", "corpora/" + Urls.encode(one) + "/common?with=" + Urls.encode(other), new TypeReference<>() {});
    }
}
