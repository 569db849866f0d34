package dev.assay.platform.window;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;

/** Where a {@link Window} gets its calls and leaves their results. Every method runs under the model's lock. */
public interface Work {
    /** The models for which any owner may have calls ready. This alone runs under no lock. */
    Uni<List<String>> models(Tx tx);

    /** How many calls to this model each owner has ready. */
    Uni<Map<String, Long>> waiting(Tx tx, String model);

    /** Takes up to that many of an owner's calls. None is ever taken twice. */
    Uni<List<Pending>> take(Tx tx, String model, String owner, int most);

    /** Stores results. Each call's result comes exactly once. */
    Uni<Void> settle(Tx tx, List<Settled> results);

    /**
     * A call to be made.
     *
     * @param id derived from what the call is for
     * @param note whatever the work needs back with the result
     * @param sample keeps the cache from giving one reply to identical calls that must be independent
     */
    record Pending(String id, String note, Call call, int sample) {}

    record Settled(String owner, String note, Call call, InferenceResult result) {}
}
