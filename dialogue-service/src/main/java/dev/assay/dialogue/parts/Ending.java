package dev.assay.dialogue.parts;

import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.dialogue.pages.Pager;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.records.ItemPage;
import dev.assay.platform.records.PartRequest;
import dev.assay.suites.stage.DialogueStage;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a part ended: with its items, or with the cause that fails its build. */
record Ending(DialogueStage.@Nullable Part part, String failure) {
    /** Takes one step of a suite's dialogue stage, so that whatever goes wrong in it becomes an ending. */
    static Step<Ending> step(Supplier<Step<DialogueStage.Part>> stage) {
        return Faults.orElse(
                () -> stage.get().map(part -> new Ending(part, "")), cause -> new Step.Done<>(new Ending(null, cause)));
    }

    List<ItemPage> pages(PartRequest request, Usage spent, List<ModelUse> models) {
        DialogueStage.Part made = part;
        return made == null
                ? List.of(ItemPage.failed(request, failure))
                : Faults.orElse(
                        () -> Pager.pages(request, made, spent, models),
                        cause -> List.of(ItemPage.failed(request, cause)));
    }

    static List<Event> events(List<ItemPage> pages) {
        return pages.stream()
                .map(page -> Event.of(Topic.ITEMS, page.build() + "/" + page.part(), page))
                .toList();
    }
}
