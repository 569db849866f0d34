package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.platform.engine.Turn;
import dev.assay.suites.memory.Memories;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.LiveFeed;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Session;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Has a little of each way that a trial can go, chosen by a variant's options: {@code followUps} and {@code memory}.
 * An item's gold is its number, and a judge grades the odd ones.
 */
public class ToySuite implements Suite, TrialStage, ScoringStage {
    static final int TURNS = 4;
    static final String SERVER = "server";

    /** Its trials are episodes, which end with all that the subject said. */
    public static class Episodes extends ToySuite {
        @Override
        public String name() {
            return "toy-episodes";
        }

        @Override
        public boolean unfolds() {
            return true;
        }

        @Override
        public Episode episode(JsonNode gold, Variant variant, JsonNode saved, LiveFeed feed) {
            List<String> said = new ArrayList<>(saved == null ? List.of() : List.of(Json.read(saved, String[].class)));
            return new Episode() {
                @Override
                public Turn next() {
                    return said.size() < TURNS
                            ? new Ask(context(gold + " turn " + said.size()))
                            : new End(String.join(" ", said), Reply.Finish.COMPLETE, gold, Json.tree(said));
                }

                @Override
                public void take(Reply reply) {
                    said.add(reply.text());
                }

                @Override
                public JsonNode save() {
                    return Json.tree(said);
                }
            };
        }
    }

    private static final class Graded implements JudgedScorer {
        @Override
        public String name() {
            return "graded";
        }

        @Override
        public Score score(String reply, JsonNode gold, ObjectNode options) {
            return new Score(true, Map.of(ACCURACY, 1.0), null);
        }

        @Override
        public List<Message> ask(Message reply, JsonNode gold, ObjectNode options) {
            return List.of(Message.system("Grade."), Message.user(reply.content()));
        }

        @Override
        public boolean isVerdict(String text) {
            return !text.contains("7");
        }
    }

    /** Clusters are three items that do not stand together. */
    static Item item(int number, int items) {
        String cluster = "c" + number % Math.max(1, items / 3);
        return new Item(
                "i" + number,
                cluster,
                Map.of(),
                number % 2 == 1 ? "graded" : "plain",
                Json.tree(number),
                context("" + number));
    }

    private static Context context(String text) {
        return new Context(List.of(Context.Block.of("text", text)));
    }

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public List<Message> prompt(Context context, Variant variant) {
        return List.of(Message.user(context.one("text", String.class) + context.all(Recall.BLOCK, Recall.class)));
    }

    @Override
    public List<String> followUps(Context context, Variant variant) {
        return IntStream.range(0, variant.options().path("followUps").asInt())
                .mapToObj(number -> "and " + number)
                .toList();
    }

    /** Later items have heard more sessions. */
    @Override
    public History history(Context context, Variant variant) {
        String text = context.one("text", String.class);
        List<Session> sessions = IntStream.range(0, 1 + Integer.parseInt(text) / 4)
                .mapToObj(number -> new Session(null, List.of(Message.user("session " + number))))
                .toList();
        return new History(sessions, text, List.of(Message.user(text)));
    }

    @Override
    public Optional<Memory> memory(Variant variant, Roles roles) {
        return variant.options().has("memory")
                ? Memories.of(new Variant("v", Json.object().put("memory", SERVER)), roles)
                : Optional.empty();
    }

    @Override
    public List<Baseline> baselines() {
        return List.of(new Baseline.Trivial("baseline/seed", (context, variant, seed) -> "s" + seed));
    }

    @Override
    public List<Scorer> scorers() {
        return List.of(new Graded());
    }

    @Override
    public List<MetricDefinition> metrics() {
        return List.of(MetricDefinition.share(Scorer.ACCURACY));
    }

    @Override
    public void check(Variant variant) {}

    @Override
    public TrialStage trials() {
        return this;
    }

    @Override
    public ScoringStage scoring() {
        return this;
    }

    @Override
    public Planner planner() {
        throw new UnsupportedOperationException("tests make its items");
    }

    @Override
    public DialogueStage dialogue() {
        throw new UnsupportedOperationException("tests make its items");
    }
}
