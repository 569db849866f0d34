package dev.assay.platform.engine;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Takes tasks to their ends in memory, with a responder that answers at once. Nothing is stored or paid for. */
public final class DryRun {
    private DryRun() {}

    /** The responder is told which solver asks. */
    public static <C, O> void finish(
            Work<C, O> work, List<Next<C, O>> tasks, BiFunction<Solver<C, O>, Call, InferenceResult> responder) {
        for (Next<C, O> first : tasks) {
            Transcript transcript = new Transcript();
            Next<C, O> next = first;
            while (next instanceof Next.Ask<C, O> ask) {
                List<Exchange> exchanges = new ArrayList<>();
                ask.calls()
                        .forEach(call -> exchanges.add(
                                new Exchange(exchanges.size(), call, responder.apply(ask.solver(), call))));
                next = ask.solver().advanceOrStop(work.context(), new Round(exchanges, transcript));
            }
            if (!(next instanceof Next.Done<C, O> done)) {
                throw new IllegalStateException("a dry run has no feed to wait for");
            }
            finish(work, work.finish(done.outcome(), false), responder);
        }
    }
}
