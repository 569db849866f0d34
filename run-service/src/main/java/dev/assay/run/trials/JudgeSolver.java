package dev.assay.run.trials;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.contracts.provenance.PromptUse;
import dev.assay.platform.engine.Next;
import dev.assay.platform.engine.Round;
import dev.assay.platform.messaging.Faults;
import dev.assay.suites.stage.JudgedScorer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gets the verdict of a {@link Check}. Without a grade the trial is an error, and never a wrong answer. Without a class
 * or ratings it keeps its score.
 *
 * @param attempt from 1
 */
record JudgeSolver(Answered answered, int attempt) implements TrialSolver.OfOneTrial {
    static final String KIND = "judge";

    /** A verdict travels in one record with the reply and the gold. */
    private static final int MOST_CHARS = 32_000;

    private static final Parameters PARAMETERS = new Parameters(0.0, null, null, null, null, null);

    /** Empty for a trial that needs no judge. */
    static Optional<Next<LaneContext, Ending>> begin(LaneContext lane, Answered answered) {
        JudgeSolver first = new JudgeSolver(answered, 1);
        return Faults.orElse(
                () -> Check.of(lane, answered).map(check -> first.ask(lane, check, List.of())),
                cause -> Optional.of(new Next.Done<>(first.fail(lane, cause))));
    }

    @Override
    public Trial trial() {
        return answered.trial();
    }

    @Override
    public String kind() {
        return KIND;
    }

    /** At temperature 0, the same reply is judged the same in any repeat. */
    @Override
    public String sample() {
        return "";
    }

    @Override
    public Next<LaneContext, Ending> advance(LaneContext lane, Round round) {
        Check check = Check.of(lane, answered).orElseThrow();
        InferenceResult result = round.results().get(0);
        Reply reply = result.reply();
        String text = reply == null || reply.text().length() > MOST_CHARS ? "" : reply.text();
        if (reply != null
                && reply.finish() == Reply.Finish.COMPLETE
                && !text.isBlank()
                && check.isVerdict().test(text)) {
            return new Next.Done<>(new Ending.Checked(
                    answered.judged(text),
                    ModelUse.of(ModelUse.JUDGE, result).orElseThrow(),
                    PromptUse.of(ModelUse.JUDGE, check.name(), check.question().subList(0, 1))));
        }
        if (attempt == JudgedScorer.MOST_CALLS) {
            return new Next.Done<>(fail(lane, cause(result)));
        }
        // The same question would get the same unreadable reply.
        List<Message> correction = text.isBlank()
                ? List.of()
                : List.of(
                        Message.assistant(text),
                        Message.user("No verdict could be read from that. Give it again, in exactly the form"
                                + " that was asked for and with nothing else."));
        return new JudgeSolver(answered, attempt + 1).ask(lane, check, correction);
    }

    @Override
    public Ending stop(LaneContext lane, Round round, String cause) {
        return fail(lane, cause);
    }

    private Ending fail(LaneContext lane, String cause) {
        boolean grades = lane.plan().scoring().judged().contains(trial().scorer());
        return new Ending.Checked(
                grades ? answered.failed("the judge gave no verdict: " + cause) : answered.judged(""), null, null);
    }

    private Next<LaneContext, Ending> ask(LaneContext lane, Check check, List<Message> correction) {
        String judge = Objects.requireNonNull(lane.plan().spec().rolesOrNone().judge());
        List<Message> messages =
                Stream.concat(check.question().stream(), correction.stream()).toList();
        return new Next.Ask<>(this, List.of(new Call(judge, messages, PARAMETERS)));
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
}
