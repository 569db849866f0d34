package dev.assay.suites.finperma.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.Roles;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Scripted narrators and voters, and the loop that a service runs for them. */
public final class Models {
    private static final Pattern RISK = Pattern.compile("a number: (?:from )?(-?[\\d.]+)");

    private final List<Call> calls = new ArrayList<>();
    private final Function<Call, String> script;

    public Models(Function<Call, String> script) {
        this.script = script;
    }

    /** All the parts' items, and the sums of their counts. */
    public DialogueStage.Part build(String generate, String... voters) {
        Suite suite = Suites.named("finperma");
        Planner.Plan plan = suite.planner()
                .plan(
                        Builds.yaml(generate),
                        Json.read(Json.object().set("voters", Json.tree(voters)), Roles.class),
                        new MemorySources());
        List<Item> items = new ArrayList<>();
        Map<String, Long> counts = new TreeMap<>();
        for (JsonNode input : plan.parts()) {
            Step<DialogueStage.Part> step = Builds.begin("finperma", input, new MemorySources());
            while (step instanceof Step.Ask<DialogueStage.Part> ask) {
                calls.addAll(ask.calls());
                assertThat(ask.calls()).allMatch(call -> plan.models().contains(call.model()));
                step = suite.dialogue()
                        .advance(
                                Builds.sent(ask.state()),
                                ask.calls().stream().map(this::answer).toList());
            }
            DialogueStage.Part part = ((Step.Done<DialogueStage.Part>) step).outcome();
            items.addAll(part.items());
            part.counts().forEach((name, count) -> counts.merge(name, count, Long::sum));
        }
        return new DialogueStage.Part(items, counts);
    }

    List<Call> calls(Predicate<Call> wanted) {
        return calls.stream().filter(wanted).toList();
    }

    /** Follows its brief, knowing nothing else. */
    public static String obedient(Call call) {
        if (isReaction(call)) {
            return Json.write(reaction(call));
        }
        ObjectNode turns = given(call);
        turns.put("client1", turns.get("client1").asText() + " Phew.");
        return "```json\n" + Json.write(turns) + "\n```";
    }

    static ObjectNode reaction(Call call) {
        ObjectNode reaction = Json.object()
                .put("riskDelta", Double.parseDouble(found(RISK, call)))
                .put("cashNeedDelta", 0)
                .put(
                        "monologue",
                        "I keep thinking of " + given(call).at("/event/title").asText())
                .put("confidence", 0.9)
                .put("action", found(Pattern.compile(": one of \\[\"(\\w+)"), call));
        reaction.putObject("sectorDeltas");
        reaction.putArray("biases").add(found(Pattern.compile("one or more of \\[\"([\\w-]+)"), call));
        return reaction.set(
                "anchorEventId",
                Json.read("[" + found(Pattern.compile("\"anchorEventId\": (.*)"), call) + "]", JsonNode.class)
                        .get(0));
    }

    static boolean isReaction(Call call) {
        return brief(call).contains("riskDelta");
    }

    static boolean isSession(Call call) {
        return given(call).has("client1");
    }

    static boolean isRetry(Call call) {
        return request(call).contains("was rejected");
    }

    static ObjectNode given(Call call) {
        return Json.read(request(call).lines().findFirst().orElseThrow(), ObjectNode.class);
    }

    static String brief(Call call) {
        return call.messages().get(0).content();
    }

    static String request(Call call) {
        return call.messages().get(1).content();
    }

    private InferenceResult answer(Call call) {
        return new InferenceResult(
                "id",
                call.model(),
                new Reply(script.apply(call), null, Reply.Finish.COMPLETE, Usage.NONE, 0, null, false),
                null);
    }

    private static String found(Pattern pattern, Call call) {
        return pattern.matcher(brief(call)).results().findFirst().orElseThrow().group(1);
    }
}
