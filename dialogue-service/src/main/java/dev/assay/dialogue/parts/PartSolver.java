package dev.assay.dialogue.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Round;
import dev.assay.platform.engine.Solver;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.telemetry.Traces;
import dev.assay.suites.Suites;

/** Takes a part that a model narrates through its suite's dialogue stage. */
record PartSolver(PartRequest request, JsonNode state) implements Solver<String, PartSolver.Ended> {
    record Ended(PartRequest request, Ending ending) {}

    static Next<String, Ended> next(PartRequest request, Step<Ending> step) {
        return Next.of(step, state -> new PartSolver(request, state), ending -> new Ended(request, ending));
    }

    @Override
    public String id() {
        return Traces.idOf(request.id());
    }

    @Override
    public long task() {
        return request.part();
    }

    @Override
    public Next<String, Ended> advance(String build, Round round) {
        return next(
                request,
                Ending.step(() -> Suites.named(request.suite()).dialogue().advance(state, round.results())));
    }

    @Override
    public Ended stop(String build, Round round, String cause) {
        return new Ended(request, new Ending(null, cause));
    }
}
