package dev.assay.contracts.inference;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;

/**
 * What a suite's procedure does next. A procedure is a pure function from its saved state and the last round's results to its
 * next step, so no thread waits for it and any replica can go on with it.
 */
public sealed interface Step<O> {
    /** The same step, with its outcome converted if it has one. */
    default <P> Step<P> map(Function<O, P> convert) {
        if (this instanceof Ask<O> ask) {
            return new Ask<>(ask.state(), ask.calls());
        }
        return new Done<>(convert.apply(((Done<O>) this).outcome()));
    }

    /** Makes the calls, and goes on when all their results are in. They are handed back in the same order. */
    record Ask<O>(JsonNode state, List<Call> calls) implements Step<O> {
        public Ask {
            if (calls.isEmpty()) {
                throw new IllegalArgumentException("a round needs at least one call");
            }
        }
    }

    record Done<O>(O outcome) implements Step<O> {}
}
