package dev.assay.gateway.provider;

import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import java.time.Duration;

/** How one call to a provider ended. */
public sealed interface Attempt {

    /** What the provider charged for it. */
    Usage usage();

    record Answered(Reply reply) implements Attempt {
        @Override
        public Usage usage() {
            return reply.usage();
        }
    }

    /**
     * The call brought no reply.
     *
     * @param hint how long the provider asked us to wait; zero if it did not say
     */
    record Failed(Cause cause, String message, Duration hint, Usage usage) implements Attempt {
        public Failed(Cause cause, String message) {
            this(cause, message, Duration.ZERO, Usage.NONE);
        }
    }

    enum Cause {
        /** The same call may work later. */
        PASSING,
        TIMEOUT,
        /** A session may have arrived, so the call must not be made again. */
        UNCERTAIN,
        /** The quota is used up for the moment. */
        THROTTLED,
        /** This request will never be taken, though others are. */
        REJECTED,
        /** No request will be taken until a person acts. */
        BLOCKED
    }
}
