package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.stage.JudgedScorer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Right when a judge model finds that the reply meets a rubric. */
public final class JudgeScorer extends ScorerWithOptions<JudgeScorer.Options> implements JudgedScorer {
    public static final String NAME = "judge";

    private static final String SAME_AS_TARGET =
            "The reply gives the same answer as the target, in any wording, and says nothing that contradicts it.";
    private static final String INSTRUCTIONS = """
            You grade a reply to a question. You are given the question, a target answer and the reply.

            The rubric:
            %s

            Give your reasons in a few sentences. Then end with the line "GRADE: C" if the reply meets the rubric, \
            or "GRADE: I" if it does not.""";

    /** The judge needs the question too, and a scorer sees nothing of an item but its gold. */
    public record Gold(String question, String target) {}

    record Options(@Nullable String rubric) {
        Options {
            if (rubric != null && rubric.isBlank()) {
                throw new BadInput("rubric is empty");
            }
        }
    }

    public JudgeScorer() {
        super(NAME, Options.class);
    }

    @Override
    public List<Message> ask(Message reply, JsonNode goldTree, ObjectNode options) {
        Gold gold = Json.read(goldTree, Gold.class);
        return Verdicts.ask(
                INSTRUCTIONS.formatted(rubric(options)),
                Json.object().put("question", gold.question()).put("target", gold.target()),
                reply);
    }

    @Override
    public boolean isVerdict(String text) {
        return Verdicts.grade(text).isPresent();
    }

    @Override
    public Score score(String verdict, JsonNode gold, ObjectNode options) {
        return Verdicts.grade(verdict).orElseThrow(() -> new IllegalArgumentException("the judge gave no grade"))
                ? Accuracy.RIGHT
                : Accuracy.wrong("the judge found that the reply does not meet the rubric");
    }

    private String rubric(ObjectNode options) {
        return Objects.requireNonNullElse(read(options).rubric(), SAME_AS_TARGET);
    }
}
