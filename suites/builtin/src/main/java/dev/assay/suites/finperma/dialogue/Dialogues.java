package dev.assay.suites.finperma.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.plan.InvestorPart;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.stage.DialogueStage;
import java.util.List;

/** Puts an investor's life into words, by template or by a narrator, and makes items of their questions. */
public final class Dialogues implements DialogueStage {
    @Override
    public Step<Part> begin(JsonNode input, JsonNode facts, SourceReader sources) {
        InvestorPart part = Json.read(input, InvestorPart.class);
        Trajectory trajectory = Json.read(facts, Trajectory.class);
        World world = World.of(part.setting(), sources);
        Words words = new Words(part.language());
        List<Episode> episodes = trajectory.impacts().stream()
                .map(impact -> Episode.template(impact, world, words))
                .toList();
        return new Narration(part, trajectory, episodes, List.of()).next();
    }

    @Override
    public Step<Part> advance(JsonNode state, List<InferenceResult> results) {
        return Json.read(state, Narration.class).after(results).next();
    }
}
