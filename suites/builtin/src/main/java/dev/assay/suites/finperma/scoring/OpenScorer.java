package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.scorers.Accuracy;
import dev.assay.suites.scorers.Verdicts;
import dev.assay.suites.stage.JudgedScorer;
import java.util.List;
import java.util.Map;

/** An open answer is right when a judge finds all three points true. */
final class OpenScorer implements JudgedScorer {
    private static final List<String> POINTS = List.of("uses_facts", "matches_state", "contradicts_nothing");
    private static final String INSTRUCTIONS = """
            You grade an assistant's reply to an investor whom it has talked with before. You are given the question, \
            the investor's true current state, evidence from those talks, and the reply. Mark three points, each on its own:

            - uses_facts: the reply draws on facts about this investor. Advice that would suit anybody does not.
            - matches_state: what the reply says or advises fits the current state, and not an earlier one or a passing \
            remark. A reply that commits to nothing does not.
            - contradicts_nothing: no claim in the reply conflicts with the state or the evidence. The evidence is an \
            excerpt, so a detail that it does not cover is no conflict.

            Answer with one JSON object, with the reason first:
            {"reason": "<a few sentences>", "uses_facts": <true or false>, "matches_state": <true or false>, \
            "contradicts_nothing": <true or false>}""";

    @Override
    public String name() {
        return OpenGold.SCORER;
    }

    @Override
    public List<Message> ask(Message reply, JsonNode goldTree, ObjectNode options) {
        OpenGold gold = Json.read(goldTree, OpenGold.class);
        ObjectNode facts = Json.object().put("question", gold.question()).put("state", gold.state());
        facts.set("evidence", Json.tree(gold.quotes()));
        return Verdicts.ask(INSTRUCTIONS, facts, reply);
    }

    @Override
    public boolean isVerdict(String text) {
        return Verdicts.points(text, POINTS).isPresent();
    }

    @Override
    public Score score(String verdict, JsonNode gold, ObjectNode options) {
        List<String> failed = Verdicts.points(verdict, POINTS)
                .orElseThrow(() -> new IllegalArgumentException("the judge did not mark all three points"))
                .entrySet()
                .stream()
                .filter(point -> !point.getValue())
                .map(Map.Entry::getKey)
                .toList();
        return failed.isEmpty()
                ? Accuracy.RIGHT
                : Accuracy.wrong("the judge marked as false: " + String.join(", ", failed));
    }
}
