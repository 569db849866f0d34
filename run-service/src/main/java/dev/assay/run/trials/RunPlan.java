package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.RunTotal;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.run.corpora.Selection;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.TrialStage;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that never changes once a run has its corpus. A subject's trials are numbered by slot: item by item, and within
 * an item by variant and then repeat.
 *
 * @param retryOf the run whose replies this one reuses
 * @param rescores whether it only grades those replies again, and asks no subject for one
 * @param unjudged the items that are left out for want of a judge
 */
public record RunPlan(
        String run,
        RunSpec spec,
        List<Participant> subjects,
        Selection items,
        @Nullable String retryOf,
        boolean rescores,
        long unjudged) {
    /** In SQL, of a row of run.run. */
    public static final String NO_RESCORING = "plan not like '%\"rescores\":true%'";

    static Uni<RunPlan> load(Tx tx, String run) {
        return tx.one("select plan from run.run where id = $1", row -> row.json(0, RunPlan.class), run);
    }

    public long slots() {
        return Math.multiplyExact(items.size(), slotsAnItem());
    }

    public RunTotal total(long answers) {
        return new RunTotal(
                run,
                spec.suite(),
                spec.labelsOrEmpty(),
                subjects.stream().map(Participant::name).toList(),
                spec.variantsOrDefault(),
                answers);
    }

    TrialStage stage() {
        return Suites.named(spec.suite()).trials();
    }

    /** Whether its trials are episodes. */
    boolean unfolds() {
        return spec.live() != null || stage().unfolds();
    }

    /** An episode's path varies from repeat to repeat. With only one item, that is all that an interval can be about. */
    public boolean clustersByRepeat() {
        return stage().unfolds() && items.size() == 1;
    }

    /** A scorer that the suite does not know is left for scoring to refuse. */
    JsonNode posedGold(Trial trial, List<Message> prompt) {
        return Faults.orElse(
                () -> Suites.named(spec.suite())
                        .scoring()
                        .scorer(trial.scorer())
                        .posed(trial.gold(), prompt),
                cause -> trial.gold());
    }

    Set<String> judged() {
        return Suites.named(spec.suite()).scoring().judged();
    }

    public List<Variant> variantsWithMemory() {
        return spec.variantsOrDefault().stream()
                .filter(variant -> stage().memory(variant, spec.rolesOrNone()).isPresent())
                .toList();
    }

    int place(String subject) {
        return subjects.stream().map(Participant::name).toList().indexOf(subject);
    }

    long slot(long ordinal, Variant variant, int repeat) {
        return ordinal * slotsAnItem()
                + (long) spec.variantsOrDefault().indexOf(variant) * spec.repeatsOrOne()
                + repeat;
    }

    long ordinal(long slot) {
        return slot / slotsAnItem();
    }

    /** Subjects take turns, so that all trials of an item stand together. */
    long position(int subject, long slot) {
        return slot * subjects.size() + subject;
    }

    Variant variant(long slot) {
        return spec.variantsOrDefault().get((int) (slot % slotsAnItem() / spec.repeatsOrOne()));
    }

    Trial trial(int subject, long slot, Item item) {
        String variant = variant(slot).name();
        int repeat = (int) (slot % spec.repeatsOrOne());
        String id = Ids.of(run, item.id(), subjects.get(subject).name(), variant, repeat);
        return new Trial(
                id,
                position(subject, slot),
                item.id(),
                clustersByRepeat() ? item.cluster() + "/" + repeat : item.cluster(),
                item.tags(),
                item.scorer(),
                // A gold that the suite can't read is left for the scorer to refuse.
                unfolds() ? item.gold() : Faults.orElse(() -> stage().gold(item, variant(slot)), cause -> item.gold()),
                variant,
                repeat,
                Map.of(),
                null);
    }

    long slotsAnItem() {
        return (long) spec.variantsOrDefault().size() * spec.repeatsOrOne();
    }
}
