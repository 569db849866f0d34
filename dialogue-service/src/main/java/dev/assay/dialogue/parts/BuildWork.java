package dev.assay.dialogue.parts;

import dev.assay.contracts.provenance.ModelUse;
import dev.assay.platform.engine.CallId;
import dev.assay.platform.engine.Exchange;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Work;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One turn of a build's lane. run-service bounds how many parts are under way, so each begins when it is asked for.
 *
 * @param context the build's id
 */
record BuildWork(
        String context,
        List<Next<String, PartSolver.Ended>> arrived,
        List<PartSolver.Ended> ended,
        Set<ModelUse> models)
        implements Work<String, PartSolver.Ended> {
    BuildWork(String build, List<Next<String, PartSolver.Ended>> arrived) {
        this(build, arrived, new ArrayList<>(), new LinkedHashSet<>());
    }

    @Override
    public Class<PartSolver> solverType() {
        return PartSolver.class;
    }

    @Override
    public void book(CallId id, Exchange exchange) {
        ModelUse.of(ModelUse.BUILD, exchange.result()).ifPresent(models::add);
    }

    @Override
    public List<Next<String, PartSolver.Ended>> finish(PartSolver.Ended part, boolean cancelled) {
        ended.add(part);
        return List.of();
    }
}
