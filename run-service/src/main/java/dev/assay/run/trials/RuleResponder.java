package dev.assay.run.trials;

import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.messaging.Faults;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Item;

/** Answers for a baseline, at once. */
final class RuleResponder {
    private RuleResponder() {}

    /** A rule answers a trial's follow-ups in the same reply. */
    static Answered answer(LaneContext lane, Answered presented, Item item) {
        return Faults.orElse(
                () -> {
                    Trial trial = presented.trial();
                    Variant variant = lane.variant(trial);
                    Item posed = lane.stage().pose(item, variant);
                    Baseline baseline = baseline(lane);
                    // Every variant gets the default one's draw, so that the same prompt has the same answer.
                    long seed = Ids.seed(item.id(), Variant.standard().name(), trial.repeat());
                    Reply reply = baseline instanceof Baseline.Oracle oracle
                            ? Reply.ofRule(oracle.rule().apply(posed))
                            : reply(lane, posed.context(), variant, seed);
                    return Answered.unsent(trial.withGold(posed.gold()), presented.messages())
                            .followedUp()
                            .replied(reply);
                },
                cause -> presented.failed("the baseline failed: " + cause));
    }

    static Reply reply(LaneContext lane, Context context, Variant variant, long seed) {
        Baseline baseline = baseline(lane);
        return Reply.ofRule(
                baseline instanceof Baseline.Recorded recorded
                        ? recorded.rule().apply(context)
                        : ((Baseline.Trivial) baseline).rule().reply(context, variant, seed));
    }

    private static Baseline baseline(LaneContext lane) {
        return lane.stage().baseline(lane.subject().name()).orElseThrow();
    }
}
