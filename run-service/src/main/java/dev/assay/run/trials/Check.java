package dev.assay.run.trials;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.platform.messaging.Faults;
import dev.assay.suites.stage.ErrorAnalysis;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.ScoringStage;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a judge is asked about one trial: its grade, the ratings of its explanation, or the class of its error.
 *
 * @param question with the instructions first
 */
record Check(String name, List<Message> question, Predicate<String> isVerdict) {
    /** Empty if the run has no judge, or the trial needs none. */
    static Optional<Check> of(LaneContext lane, Answered answered) {
        Reply reply = answered.reply();
        if (lane.plan().spec().rolesOrNone().judge() == null
                || reply == null
                || answered.error() != null
                || (answered.verdict() != null && !answered.verdict().isEmpty())) {
            return Optional.empty();
        }
        Trial trial = answered.trial();
        ScoringStage scoring = lane.plan().scoring();
        ObjectNode options = lane.plan().spec().scoringOrEmpty();
        boolean isAnswer =
                reply.finish() == Reply.Finish.COMPLETE && !reply.text().isBlank();
        if (scoring.judged().contains(trial.scorer())) {
            JudgedScorer grader = (JudgedScorer) scoring.scorer(trial.scorer());
            return isAnswer || reply.finish() == Reply.Finish.TOOL_CALL
                    ? Optional.of(new Check(
                            trial.scorer(), grader.ask(reply.asMessage(), trial.gold(), options), grader::isVerdict))
                    : Optional.empty();
        }
        // A gold that the scorer can't read is left for scoring to refuse.
        return !isAnswer
                ? Optional.empty()
                : Faults.orElse(
                        () -> rating(lane, answered, reply).or(() -> analysis(lane, answered, reply)),
                        cause -> Optional.empty());
    }

    private static Optional<Check> rating(LaneContext lane, Answered answered, Reply reply) {
        Trial trial = answered.trial();
        return lane.plan()
                .scoring()
                .rater()
                .filter(rater -> rater.name().equals(trial.scorer()))
                .flatMap(rater -> (lane.dry() ? Optional.of(reply.text()) : rater.explained(reply.text(), trial.gold()))
                        .map(explained -> new Check(
                                trial.scorer(),
                                rater.ask(answered.evidence(), explained),
                                text -> !rater.judged(text).isEmpty())));
    }

    private static Optional<Check> analysis(LaneContext lane, Answered answered, Reply reply) {
        Trial trial = answered.trial();
        ScoringStage scoring = lane.plan().scoring();
        ObjectNode options = lane.plan().spec().scoringOrEmpty();
        return scoring.analysis()
                .filter(analysis -> lane.subject().named() && analysis.samples(trial.item(), trial.repeat(), options))
                .filter(analysis -> lane.dry()
                        || ErrorAnalysis.isWrong(
                                scoring.scorer(trial.scorer()).score(reply.text(), trial.gold(), options)))
                .map(analysis -> new Check(
                        "error analysis",
                        analysis.ask(answered.messages(), reply.asMessage(), trial.gold()),
                        analysis::isVerdict));
    }
}
