package dev.assay.platform.records;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Reply;

/**
 * A call on its way to the gateway, keyed by id. The caller sends it again every 30 s until it has the result.
 *
 * @param owner the run or the build that the call is made for
 * @param cache whether an earlier reply to an identical request will do
 * @param sample tells apart identical requests that must be answered independently, such as repeats
 * @param resent whether an earlier copy went unanswered, and so may have been acted on
 */
public record InferenceRequest(
        String id, Caller caller, String owner, Call call, boolean cache, long sample, boolean resent) {
    public InferenceRequest(String id, Caller caller, String owner, Call call, boolean cache, long sample) {
        this(id, caller, owner, call, cache, sample, false);
    }

    public InferenceResult replied(Reply reply) {
        return new InferenceResult(id, call.model(), reply, null);
    }

    public InferenceResult failed(Failure failure) {
        return new InferenceResult(id, call.model(), null, failure);
    }

    public InferenceRequest again() {
        return new InferenceRequest(id, caller, owner, call, cache, sample, true);
    }
}
