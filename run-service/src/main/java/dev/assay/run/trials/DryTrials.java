package dev.assay.run.trials;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.engine.DryRun;
import dev.assay.platform.engine.Next;
import dev.assay.platform.records.Answer;
import dev.assay.suites.memory.Memories;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Recall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Takes one cluster's items through the solvers in memory, once in each variant, for estimates and audits. */
public final class DryTrials implements RunItems {
    /** Who is asked by a call. A judge's further attempts are not shown. */
    public enum Asked {
        SUBJECT,
        JUDGE,
        MEMORY
    }

    private final RunPlan plan;
    private final List<Item> items;
    private final String reply;
    private final BiConsumer<Asked, Call> calls;

    /** @param reply stands in for all that a model subject says */
    public DryTrials(
            RunSpec spec, Participant subject, List<Item> cluster, String reply, BiConsumer<Asked, Call> calls) {
        this.plan = new RunPlan(
                "", spec.withoutLive(), List.of(subject), new Selection("", "", cluster.size()), null, false, 0);
        this.items = cluster;
        this.reply = reply;
        this.calls = calls;
    }

    /** The trials, as scoring would get them. */
    public List<Answer> run() {
        LaneContext lane = lane(0);
        TrialStarter starter = new TrialStarter(lane, 0, 0);
        RecordingResponder none = new RecordingResponder(lane, List.of());
        List<Answered> answers = new ArrayList<>();
        for (Variant variant : plan.spec().variantsOrDefault()) {
            long first = plan.slot(0, variant, 0);
            Map<RecallKey, Recall> recalls = plan.fedVariants().contains(variant) ? recall(variant, first) : Map.of();
            List<Next<LaneContext, Ending>> tasks = plan.converses(lane.subject())
                    ? List.of(ConversationSolver.begin(lane, first, cluster(0)))
                    : cluster(0).stream()
                            .map(each -> starter.trial(
                                    plan.sameCell(first, each.ordinal()),
                                    each.item(),
                                    recalls.get(new RecallKey(variant.name(), each.ordinal())),
                                    none))
                            .toList();
            answers.addAll(finish(lane, tasks).answers());
        }
        return answers.stream().map(trial -> trial.answer(plan, lane.subject())).toList();
    }

    /** What a memory that needs a model would recall is not known, so one that needs none stands in for it. */
    private Map<RecallKey, Recall> recall(Variant variant, long slot) {
        LaneContext lane = lane(LaneContext.placeOfMemory(plan, variant));
        TrialWork own = finish(lane, List.of(MemorySolver.begin(lane, lane.memory(), slot, cluster(0))));
        return lane.memory().needs().isEmpty()
                ? own.recalls()
                : finish(lane, List.of(MemorySolver.begin(lane, Memories.standIn(), slot, cluster(0))))
                        .recalls();
    }

    private TrialWork finish(LaneContext lane, List<Next<LaneContext, Ending>> tasks) {
        TrialWork work = new TrialWork(lane, new TrialStarter(lane, 0, 0), new Books(lane, Replies.NONE), false);
        DryRun.finish(work, tasks, (solver, call) -> {
            Asked asked = solver instanceof JudgeSolver ? Asked.JUDGE : lane.isMemory() ? Asked.MEMORY : Asked.SUBJECT;
            if (!(solver instanceof JudgeSolver judge && judge.attempt() > 1)) {
                calls.accept(asked, call);
            }
            return new InferenceResult("", call.model(), Reply.ofRule(asked == Asked.SUBJECT ? reply : ""), null);
        });
        return work;
    }

    private LaneContext lane(int place) {
        return new LaneContext(plan, place, this, new HashMap<>(), null, true);
    }

    @Override
    public List<Item> items(long first, long last) {
        return items.subList((int) first, (int) last + 1);
    }

    @Override
    public List<Selection.Numbered> cluster(long ordinal) {
        return IntStream.range(0, items.size())
                .mapToObj(at -> new Selection.Numbered(at, items.get(at)))
                .toList();
    }

    @Override
    public List<Long> takeClusters(int most) {
        return List.of();
    }

    @Override
    public Map<RecallKey, Recall> recalls(long first, long last) {
        return Map.of();
    }

    @Override
    public Map<Long, Answered> recorded(List<Long> positions) {
        return Map.of();
    }
}
