package dev.assay.suites.convfinre.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.convfinre.market.Closes;
import dev.assay.suites.convfinre.persona.Investor;
import dev.assay.suites.convfinre.persona.InvestorPart;
import dev.assay.suites.stage.DialogueStage;
import java.util.List;
import java.util.Map;

/** Puts an investor's steps into words, by template or by a narrator, and makes an item of each. */
public final class Dialogues implements DialogueStage {
    @Override
    public Step<Part> begin(JsonNode input, JsonNode facts, SourceReader sources) {
        InvestorPart part = Json.read(input, InvestorPart.class);
        Investor investor = Json.read(facts, Investor.class);
        Closes closes = part.closes(sources);
        Script script = new Script(
                part,
                investor,
                investor.picks().stream()
                        .map(pick -> closes.window(pick.date()))
                        .toList());
        return part.narrator() == null
                ? new Step.Done<>(new Part(script.items(script.scenes()), Map.of()))
                : Narration.of(script).next();
    }

    @Override
    public Step<Part> advance(JsonNode state, List<InferenceResult> results) {
        return Json.read(state, Narration.class).after(results).next();
    }
}
