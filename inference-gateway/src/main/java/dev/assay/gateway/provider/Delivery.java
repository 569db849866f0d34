package dev.assay.gateway.provider;

import dev.assay.contracts.inference.Call;
import dev.assay.gateway.provider.Attempt.Cause;
import io.vertx.core.Future;
import java.util.Set;

/** Follows one attempt at a call, to tell afterwards whether a session that it wrote may have arrived. */
final class Delivery {
    /** A timeout, a conflict, and a proxy's word for a client that left. */
    private static final Set<Integer> INCONCLUSIVE = Set.of(408, 409, 499);

    private final Call call;
    private boolean mayHaveArrived;
    private boolean turnedAway;

    Delivery(Call call) {
        this.call = call;
    }

    /** The request that carries the session. */
    Future<Response> watch(Future<Response> response) {
        return response.andThen(outcome -> {
            turnedAway = outcome.succeeded() && isRefusal(outcome.result().status());
            mayHaveArrived = !turnedAway && !(outcome.cause() instanceof Unsent);
        });
    }

    Attempt judge(Attempt attempt) {
        if (!call.writes()) {
            return attempt;
        }
        if (attempt instanceof Attempt.Failed failed) {
            return mayHaveArrived
                    ? new Attempt.Failed(Cause.UNCERTAIN, failed.message(), failed.hint(), failed.usage())
                    : failed;
        }
        // A content filter's error stands for a refusal to answer, but here it means that nothing was stored.
        return turnedAway ? new Attempt.Failed(Cause.REJECTED, "a content filter refused the session") : attempt;
    }

    private static boolean isRefusal(int status) {
        return status >= 300 && status < 500 && !INCONCLUSIVE.contains(status);
    }
}
