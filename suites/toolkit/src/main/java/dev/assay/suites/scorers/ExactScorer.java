package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.inference.Thinking;
import org.jspecify.annotations.Nullable;

/** Right when the reply is the gold's text, apart from the white space around them. */
public final class ExactScorer extends ScorerWithOptions<ExactScorer.Options> {
    public static final String NAME = "exact";

    record Options(@Nullable Boolean ignoreCase) {}

    public ExactScorer() {
        super(NAME, Options.class);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        String answer = Thinking.split(reply).answer().strip();
        if (answer.isEmpty()) {
            return Accuracy.unreadable("the reply is empty");
        }
        String target = gold.asText().strip();
        boolean ignoreCase = Boolean.TRUE.equals(read(options).ignoreCase());
        return (ignoreCase ? answer.equalsIgnoreCase(target) : answer.equals(target))
                ? Accuracy.RIGHT
                : Accuracy.wrong("the reply differs from the target");
    }
}
