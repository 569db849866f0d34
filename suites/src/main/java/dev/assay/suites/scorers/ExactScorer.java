package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.suites.stage.Scorer;
import org.jspecify.annotations.Nullable;

/** Right when the reply is the gold's text, apart from the white space around them. */
public final class ExactScorer implements Scorer {
    public static final String NAME = "exact";

    record Options(@Nullable Boolean ignoreCase) {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void check(ObjectNode options) {
        Documents.read(options, Options.class, "scoring");
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        String answer = reply.strip();
        if (answer.isEmpty()) {
            return Accuracy.unreadable("the reply is empty");
        }
        String target = gold.asText().strip();
        boolean ignoreCase = Boolean.TRUE.equals(
                Documents.read(options, Options.class, "scoring").ignoreCase());
        return (ignoreCase ? answer.equalsIgnoreCase(target) : answer.equals(target))
                ? Accuracy.RIGHT
                : Accuracy.wrong("the reply differs from the target");
    }
}
