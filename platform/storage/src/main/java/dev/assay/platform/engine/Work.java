package dev.assay.platform.engine;

import dev.assay.contracts.inference.Call;
import java.util.List;
import java.util.Optional;

/** Where a lane's tasks come from, and what becomes of them. It lives for one turn. */
public interface Work<C, O> {
    C context();

    Class<? extends Solver<C, O>> solverType();

    /** The model that new tasks call first. They are begun only as its window has room. */
    default Optional<String> model() {
        return Optional.empty();
    }

    /** Begins tasks that make about so many calls, if it has any ready. None is begun twice. */
    default List<Next<C, O>> begin(int calls) {
        return List.of();
    }

    /** Tasks that something else has paced. They begin whatever the room, and their calls wait. */
    default List<Next<C, O>> arrived() {
        return List.of();
    }

    /** Takes a call that is not for the gateway, and gives false for one that is. Its result comes like any other. */
    default boolean post(String id, Solver<C, O> solver, Call call) {
        return false;
    }

    /** Is shown each result once, as it arrives. */
    void book(CallId id, Exchange exchange);

    /**
     * Takes a task's outcome, once, and gives the tasks that follow from it.
     *
     * @param cancelled whether a cancel ended it
     */
    List<Next<C, O>> finish(O outcome, boolean cancelled);

    default boolean isCancelled() {
        return false;
    }
}
