package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.contracts.provenance.PromptUse;
import dev.assay.contracts.run.RunSpec;
import dev.assay.platform.messaging.Faults;
import dev.assay.run.provenance.ProvenanceTable;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.ErrorAnalysis;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.RatedScorer;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gets a verdict on one reply: its grade, the class of its error, or its ratings. Without a grade the trial is an error, and never a
 * wrong answer. Without a class or ratings it keeps its score.
 */
record Judging(String run, RunSpec spec, String subject, Answered answered) implements Errand {
    static final String KIND = "judge";

    /** A verdict travels in one record with the reply and the gold. */
    private static final int MOST_CHARS = 32_000;

    private static final Parameters PARAMETERS = new Parameters(0.0, null, null, null, null, null);

    /** It may have to score the reply, so it belongs on a worker. */
    static boolean isNeeded(RunPlan plan, Participant subject, Answered answered) {
        Reply reply = answered.reply();
        if (reply == null
                || answered.error() != null
                || (answered.verdict() != null && !answered.verdict().isEmpty())) {
            return false;
        }
        if (plan.judged().contains(answered.trial().scorer())) {
            return reply.finish() == Reply.Finish.TOOL_CALL || isAnswer(reply);
        }
        return isAnswer(reply)
                && ((subject.named() && isSampledError(plan.spec(), answered.trial(), reply.text()))
                        || rater(plan.spec(), answered)
                                .flatMap(rater -> Faults.orElse(
                                        () -> rater.explained(
                                                reply.text(), answered.trial().gold()),
                                        cause -> Optional.<String>empty()))
                                .isPresent());
    }

    private static boolean isAnswer(Reply reply) {
        return reply.finish() == Reply.Finish.COMPLETE && !reply.text().isBlank();
    }

    private static Optional<RatedScorer> rater(RunSpec spec, Answered answered) {
        return Suites.named(spec.suite())
                .scoring()
                .rater()
                .filter(rater -> rater.name().equals(answered.trial().scorer()));
    }

    private static boolean isSampledError(RunSpec spec, Trial trial, String reply) {
        ScoringStage stage = Suites.named(spec.suite()).scoring();
        return stage.analysis()
                        .filter(analysis -> analysis.samples(trial.item(), trial.repeat(), spec.scoringOrEmpty()))
                        .isPresent()
                && Faults.orElse(
                        () -> ErrorAnalysis.isWrong(
                                stage.scorer(trial.scorer()).score(reply, trial.gold(), spec.scoringOrEmpty())),
                        cause -> false);
    }

    @Override
    public String id() {
        return Errand.id(KIND, answered.trial());
    }

    Step<Ending> begin() {
        return ask(1, List.of());
    }

    @Override
    public Step<Ending> advance(JsonNode calls, List<InferenceResult> results) {
        Reply reply = results.get(0).reply();
        if (reply != null
                && reply.finish() == Reply.Finish.COMPLETE
                && reply.text().length() <= MOST_CHARS
                && isVerdict(reply.text())) {
            return new Step.Done<>(judged(reply.text(), results.get(0)));
        }
        if (calls.asInt() == JudgedScorer.MOST_CALLS) {
            return new Step.Done<>(fail(cause(results.get(0))));
        }
        // At temperature 0, the same question would get the same unreadable reply.
        return ask(
                calls.asInt() + 1,
                reply == null || reply.text().isBlank() || reply.text().length() > MOST_CHARS
                        ? List.of()
                        : List.of(
                                Message.assistant(reply.text()),
                                Message.user("No verdict could be read from that. Give it again, in exactly the form"
                                        + " that was asked for and with nothing else.")));
    }

    @Override
    public Ending fail(String cause) {
        return end(grader().isPresent() ? answered.failed("the judge gave no verdict: " + cause) : answered.judged(""));
    }

    private static String cause(InferenceResult last) {
        Reply reply = last.reply();
        if (reply == null) {
            return Objects.requireNonNull(last.failure()).message();
        }
        return reply.finish() == Reply.Finish.CUT_OFF
                ? "its reply was cut off at the output limit"
                : "none could be read from " + JudgedScorer.MOST_CALLS + " replies";
    }

    /** Only a judge whose verdict is used has made any of the run's numbers. */
    private Ending judged(String verdict, InferenceResult result) {
        PromptUse prompt = PromptUse.of(
                ModelUse.JUDGE,
                grader().isPresent() || rater(spec, answered).isPresent()
                        ? answered.trial().scorer()
                        : "error analysis",
                question().subList(0, 1));
        return (tx, errands) -> end(answered.judged(verdict))
                .store(tx, errands)
                .chain(() -> ProvenanceTable.addModels(tx, run, ModelUse.of(ModelUse.JUDGE, result).stream()))
                .chain(() -> ProvenanceTable.addPrompts(tx, run, Stream.of(prompt)));
    }

    /** The instructions come first. */
    private List<Message> question() {
        Reply reply = Objects.requireNonNull(answered.reply());
        JsonNode gold = answered.trial().gold();
        return grader().map(scorer -> scorer.ask(reply.asMessage(), gold, spec.scoringOrEmpty()))
                .or(() -> rater(spec, answered)
                        .map(rater -> rater.ask(
                                answered.evidence(),
                                rater.explained(reply.text(), gold).orElseThrow())))
                .orElseGet(() -> analysis().ask(answered.messages(), reply.asMessage(), gold));
    }

    private Step<Ending> ask(int call, List<Message> correction) {
        List<Message> messages = new ArrayList<>(question());
        messages.addAll(correction);
        return new Step.Ask<>(
                Json.tree(call),
                List.of(new Call(Objects.requireNonNull(spec.rolesOrNone().judge()), messages, PARAMETERS)));
    }

    private boolean isVerdict(String text) {
        return grader().map(scorer -> scorer.isVerdict(text))
                .or(() -> rater(spec, answered).map(rater -> !rater.judged(text).isEmpty()))
                .orElseGet(() -> analysis().isVerdict(text));
    }

    private Optional<JudgedScorer> grader() {
        return Suites.named(spec.suite()).scoring().scorer(answered.trial().scorer()) instanceof JudgedScorer judged
                ? Optional.of(judged)
                : Optional.empty();
    }

    private ErrorAnalysis analysis() {
        return Suites.named(spec.suite()).scoring().analysis().orElseThrow();
    }

    private Ending end(Answered ended) {
        return (tx, errands) -> errands.record(tx, run, subject, List.of(ended));
    }
}
