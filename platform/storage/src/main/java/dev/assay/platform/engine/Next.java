package dev.assay.platform.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Step;
import java.util.List;
import java.util.function.Function;

/** What a task does next. */
public sealed interface Next<C, O> {
    /** Makes the calls, and goes on with that solver. */
    record Ask<C, O>(Solver<C, O> solver, List<Call> calls) implements Next<C, O> {}

    record Wait<C, O>(Solver<C, O> solver, Alarm alarm) implements Next<C, O> {}

    record Done<C, O>(O outcome) implements Next<C, O> {}

    /** From a step of a suite's procedure, such as a memory or a narration. */
    static <C, O, T> Next<C, O> of(Step<T> step, Function<JsonNode, Solver<C, O>> saved, Function<T, O> outcome) {
        return step instanceof Step.Ask<T> ask
                ? new Ask<>(saved.apply(ask.state()), ask.calls())
                : new Done<>(outcome.apply(((Step.Done<T>) step).outcome()));
    }
}
