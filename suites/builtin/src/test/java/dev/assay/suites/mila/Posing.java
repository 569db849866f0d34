package dev.assay.suites.mila;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.mila.item.Gold;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.TrialStage;

/** Puts items to the suite as run-service does. */
final class Posing {
    static final TrialStage STAGE = new Mila().trials();
    static final String IMPORTED = "{trades: logs, prices: prices}";

    private Posing() {}

    static Variant variant(String options) {
        return new Variant("v", Builds.yaml(options));
    }

    static Item item(MemorySources sources, String id) {
        return Builds.plan("mila", IMPORTED, sources).parts().stream()
                .filter(part -> id.startsWith(part.at("/span/investor").asText() + "/"))
                .flatMap(part -> ((Step.Done<DialogueStage.Part>) Builds.begin("mila", part, sources))
                        .outcome().items().stream())
                .filter(item -> item.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    static String prompt(Item item, String options) {
        Variant variant = variant(options);
        return STAGE.prompt(STAGE.pose(item, variant).context(), variant).get(1).content();
    }

    static Gold gold(Item item, String options) {
        return Json.read(STAGE.pose(item, variant(options)).gold(), Gold.class);
    }

    static Scorer.Score score(Item item, String options, String reply) {
        return new Mila()
                .scoring()
                .scorer(item.scorer())
                .score(reply, Builds.sent(STAGE.pose(item, variant(options)).gold()), Json.object());
    }
}
