package dev.assay.platform.engine;

import dev.assay.platform.messaging.Faults;

/**
 * How a task proceeds. A solver is a record of the task's state, stored as JSON with its calls, so no thread waits for
 * it and any replica can go on with it.
 *
 * @param <C> what it may read besides
 * @param <O> what it ends with
 */
public interface Solver<C, O> {
    /** Derives from what the task is for, and begins with the id of its trace. It holds no colon. */
    String id();

    /** No two open tasks of a lane share it. Tasks that begin together should have numbers close together. */
    long task();

    /** Tasks that differ in it never share a cached reply. */
    default String sample() {
        return "";
    }

    /** Goes on when all of a round's results are in, or a wait is over. */
    Next<C, O> advance(C context, Round round);

    /** Ends early, after a fault or a cancel, with all that was paid for. The round may lack results. */
    O stop(C context, Round round, String cause);

    default Next<C, O> advanceOrStop(C context, Round round) {
        return Faults.orElse(() -> advance(context, round), cause -> new Next.Done<>(stop(context, round, cause)));
    }
}
