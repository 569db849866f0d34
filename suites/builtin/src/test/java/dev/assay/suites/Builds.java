package dev.assay.suites;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.Suite;
import java.util.List;

/** Takes a suite through its stages as the services do, with everything passing between them as JSON text. */
public final class Builds {
    private Builds() {}

    public static ObjectNode yaml(String text) {
        return (ObjectNode) Documents.parse(text, "test");
    }

    public static Planner.Plan plan(String suite, String generate, SourceReader sources) {
        return Suites.named(suite).planner().plan(yaml(generate), Roles.NONE, sources);
    }

    public static Step<DialogueStage.Part> begin(String name, JsonNode part, SourceReader sources) {
        Suite suite = Suites.named(name);
        JsonNode input = sent(part);
        JsonNode facts =
                suite.personas().map(stage -> sent(stage.facts(input, sources))).orElse(MissingNode.getInstance());
        return suite.dialogue().begin(input, facts, sources);
    }

    public static List<Item> items(String suite, String generate, SourceReader sources) {
        return plan(suite, generate, sources).parts().stream()
                .map(part -> (Step.Done<DialogueStage.Part>) begin(suite, part, sources))
                .flatMap(done -> done.outcome().items().stream())
                .toList();
    }

    public static JsonNode sent(JsonNode value) {
        return Json.read(Json.canonical(value), JsonNode.class);
    }
}
