package dev.assay.suites.mila.scoring;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.Verdicts;
import java.util.List;

/** The paper's four criteria for an explanation. */
final class Explanations {
    static final List<String> CRITERIA = List.of("grounding", "specificity", "consistency", "plausibility");

    private static final String INSTRUCTIONS = """
            A simulator predicted what one investor does on the next trading day, and explained its prediction. You are \
            given the evidence that it saw, and its reply. Rate the explanation on four criteria, each on its own, from 1 \
            (not at all) to 5 (fully). You are not told what the investor did, and don't rate whether the prediction is right.
            - grounding: what it states is in the evidence.
            - specificity: it is about this investor, and would not suit just anybody.
            - consistency: it leads to the action that the reply predicts.
            - plausibility: such reasoning fits how this investor has behaved before.

            Answer with one JSON object, with the reason first:
            {"reason": "<a few sentences>", "grounding": <1 to 5>, "specificity": <1 to 5>, "consistency": <1 to 5>, \
            "plausibility": <1 to 5>}""";

    private Explanations() {}

    static boolean isIn(String reply) {
        return Extractor.of(reply)
                .member("explanation")
                .filter(text -> !text.isBlank() && !text.equals("null"))
                .isPresent();
    }

    static List<Message> ask(String evidence, String reply) {
        return Verdicts.ask(INSTRUCTIONS, Json.object().put("evidence", evidence), Message.assistant(reply));
    }
}
