package dev.assay.suites.bizfin;

import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.bizfin.scoring.TaskScoring;
import dev.assay.suites.stage.Audit;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;
import java.util.Optional;

/** BizFinBench.v2's offline tasks, from its released files or freshly generated. */
public final class BizFin implements Suite {

    @Override
    public String name() {
        return "bizfin";
    }

    @Override
    public int generatorVersion() {
        return 2;
    }

    @Override
    public Planner planner() {
        return new TaskPlanner(name());
    }

    @Override
    public DialogueStage dialogue() {
        return (input, facts, sources) -> new Step.Done<>(
                input.has("dataset")
                        ? Json.read(input, ReleasedRows.class).read(sources)
                        : Json.read(input, FreshRange.class).generate());
    }

    @Override
    public Optional<Audit> audit(Manifest manifest) {
        return Optional.of(new TaskAudit());
    }

    @Override
    public TrialStage trials() {
        return new TaskTrials();
    }

    @Override
    public ScoringStage scoring() {
        return new TaskScoring();
    }
}
