package dev.assay.suites.convfinre.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.convfinre.wording.Phrases;
import dev.assay.suites.scorers.JsonSpan;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.wording.Phrasebook;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The state of a narrator's work on one investor. Each scene is a call of its own, which sees that scene's facts alone
 * and so can't tell of later ones.
 */
record Narration(Script script, List<Scene> scenes) {
    private static final int RETRIES = 3;

    /**
     * One scene's progress.
     *
     * @param lines the template's, until the narrator's are accepted
     * @param violations of the last attempt; empty before the first, and once one is accepted
     */
    record Scene(List<Line> lines, int attempts, List<String> violations) {
        boolean open() {
            return attempts == 0 || (!violations.isEmpty() && attempts <= RETRIES);
        }
    }

    static Narration of(Script script) {
        return new Narration(
                script,
                script.scenes().stream()
                        .map(lines -> new Scene(lines, 0, List.of()))
                        .toList());
    }

    Step<DialogueStage.Part> next() {
        List<Call> calls = scenes.stream().filter(Scene::open).map(this::call).toList();
        if (!calls.isEmpty()) {
            return new Step.Ask<>(Json.tree(this), calls);
        }
        long fallback =
                scenes.stream().filter(scene -> !scene.violations().isEmpty()).count();
        long firstTry = scenes.stream().filter(scene -> scene.attempts() == 1).count();
        return new Step.Done<>(new DialogueStage.Part(
                script.items(scenes.stream().map(Scene::lines).toList()),
                Map.of(
                        "narration_first_try",
                        firstTry,
                        "narration_retried",
                        scenes.size() - firstTry - fallback,
                        "narration_fallback",
                        fallback)));
    }

    /** The results are those of the open scenes, in order. */
    Narration after(List<InferenceResult> results) {
        NarrationCheck check = new NarrationCheck(
                Phrases.in(script.part().language()), script.part().tickers());
        Iterator<InferenceResult> each = results.iterator();
        List<Scene> next = new ArrayList<>();
        for (Scene scene : scenes) {
            next.add(scene.open() ? attempted(scene, replyOf(each.next()), check) : scene);
        }
        return new Narration(script, next);
    }

    private static Scene attempted(Scene scene, Reply reply, NarrationCheck check) {
        Optional<JsonNode> written =
                JsonSpan.in(reply.text()).filter(unused -> reply.finish() == Reply.Finish.COMPLETE);
        List<String> violations = written.map(json -> check.violations(scene.lines(), json))
                .orElse(List.of("the reply is not one whole JSON object"));
        List<Line> lines = violations.isEmpty()
                ? scene.lines().stream()
                        .map(line ->
                                new Line(line.key(), NarrationCheck.textOf(line, written.orElseThrow()), line.ticker()))
                        .toList()
                : scene.lines();
        return new Scene(lines, scene.attempts() + 1, violations);
    }

    /** Falling back on a failed call would let an outage change the corpus unnoticed. */
    private Reply replyOf(InferenceResult result) {
        Failure failure = result.failure();
        if (failure != null) {
            throw new BadInput("narrator " + result.model() + " failed on investor "
                    + script.part().investor() + ": " + failure.message());
        }
        return Objects.requireNonNull(result.reply());
    }

    private Call call(Scene scene) {
        Phrasebook phrases = Phrases.in(script.part().language());
        ObjectNode draft = Json.object();
        scene.lines().forEach(line -> draft.put(line.key(), line.text()));
        String request = Json.write(draft);
        if (scene.attempts() > 0) {
            request += "\n\n"
                    + phrases.text(
                            "narrator.retry",
                            Map.of(
                                    "attempt",
                                    Integer.toString(scene.attempts()),
                                    "violations",
                                    "- " + String.join("\n- ", scene.violations())));
        }
        String level = phrases.text(
                "narrator.level." + script.investor().questionnaire().literacy());
        return new Call(
                Objects.requireNonNull(script.part().narrator()),
                List.of(Message.system(phrases.text("narrator.brief", Map.of("level", level))), Message.user(request)),
                Parameters.NONE);
    }
}
