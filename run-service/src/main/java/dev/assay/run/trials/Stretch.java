package dev.assay.run.trials;

import dev.assay.contracts.run.Variant;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Recall;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The items of some slots in a row, with what their variants' memories recalled. */
record Stretch(RunPlan plan, long firstOrdinal, List<Item> items, Map<RecallTable.Key, Recall> recalls) {

    /** {@code end} is the first slot that is left out. */
    static Uni<Stretch> read(Tx tx, RunPlan plan, long first, long end) {
        long from = plan.ordinal(first);
        long to = plan.ordinal(end - 1);
        return plan.items()
                .read(tx, from, to)
                .chain(items ->
                        RecallTable.read(tx, plan, from, to).map(recalls -> new Stretch(plan, from, items, recalls)));
    }

    /** With what the variant's memory recalled for it, if there is one. */
    Item item(long slot) {
        Item item = items.get((int) (plan.ordinal(slot) - firstOrdinal));
        return recall(slot).map(item::recalling).orElse(item);
    }

    /** The trial without a prompt. It has failed if its memory did. */
    Answered open(int subject, long slot) {
        Answered trial = Answered.unsent(plan.trial(subject, slot, item(slot)), List.of());
        return recall(slot)
                .map(Recall::failure)
                .map(cause -> trial.failed("the memory failed: " + cause))
                .orElse(trial);
    }

    /** The trial with its prompt, or with the cause of its having none. */
    Answered present(int subject, long slot) {
        Answered opened = open(subject, slot);
        if (!opened.awaitsReply()) {
            return opened;
        }
        Variant variant = plan.variant(slot);
        Item item = item(slot);
        return Faults.orElse(
                () -> {
                    Item posed = plan.stage().pose(item, variant);
                    return Answered.unsent(
                            opened.trial()
                                    .posed(posed)
                                    .measured(plan.stage().measure(posed, variant))
                                    .asking(plan.stage().followUps(posed.context(), variant)),
                            plan.stage().prompt(posed.context(), variant));
                },
                cause -> opened.failed("the prompt could not be made: " + cause));
    }

    private Optional<Recall> recall(long slot) {
        return Optional.ofNullable(
                recalls.get(new RecallTable.Key(plan.variant(slot).name(), plan.ordinal(slot))));
    }
}
