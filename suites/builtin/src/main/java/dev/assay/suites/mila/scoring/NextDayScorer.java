package dev.assay.suites.mila.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Thinking;
import dev.assay.suites.mila.item.Action;
import dev.assay.suites.mila.item.Gold;
import dev.assay.suites.mila.item.Side;
import dev.assay.suites.mila.item.Stage;
import dev.assay.suites.mila.item.Transition;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.stage.Confusion;
import dev.assay.suites.stage.RatedScorer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores a prediction at each stage that has a label on the day. A miss at one stage is a miss at those that follow from it. */
final class NextDayScorer implements RatedScorer {
    static final String SCALE_MAE = "scale_mae";
    static final String SCALE_ERROR = "scale_error";
    static final String SCALE_LABELS = "scale_labels";
    static final String OUTSIDE_POOL = "outside_pool";
    static final String POOL_COVERAGE = "_pool_coverage";
    static final String EMPTY_STAGES = "empty_stages";

    private static final int RANKS = 5;

    @Override
    public String name() {
        return Gold.SCORER;
    }

    @Override
    public List<String> scores() {
        return List.of(Labels.OCCURRENCE.counted());
    }

    @Override
    public Score score(String reply, JsonNode goldTree, ObjectNode options) {
        Gold gold = Json.read(goldTree, Gold.class);
        Map<Stage, Prediction> stages = new EnumMap<>(Stage.class);
        Map<String, Double> scores = new HashMap<>();
        if (gold.stageWise()) {
            List<Stage> asked = Stage.of(gold.action());
            List<String> replies = replies(reply, gold);
            IntStream.range(0, asked.size()).forEach(at -> stages.put(asked.get(at), Prediction.in(replies.get(at))));
            replies.stream()
                    .skip(1)
                    .mapToDouble(later -> later.isBlank() ? 1 : 0)
                    .average()
                    .ifPresent(share -> scores.put(EMPTY_STAGES, share));
        } else {
            Prediction only = Prediction.in(reply);
            Arrays.stream(Stage.values()).forEach(stage -> stages.put(stage, only));
        }
        return at(Stage.OCCURRENCE, stages).trade() == null
                ? unanswered(goldTree, "the reply does not give trade as true or false")
                : grade(stages, gold, scores, null);
    }

    /** It is wrong at every stage that the day has, so those denominators stay the same for every subject. */
    @Override
    public Score unanswered(JsonNode gold, String why) {
        return grade(Map.of(), Json.read(gold, Gold.class), new HashMap<>(), why);
    }

    @Override
    public List<String> criteria() {
        return Explanations.CRITERIA;
    }

    /** In the stage-wise mode that of the first stage, which was told nothing. */
    @Override
    public Optional<String> explained(String reply, JsonNode gold) {
        return Optional.of(Thinking.removedFrom(
                        replies(reply, Json.read(gold, Gold.class)).get(0)))
                .filter(Explanations::isIn);
    }

    @Override
    public List<Message> ask(String evidence, String explained) {
        return Explanations.ask(evidence, explained);
    }

    @Override
    public Map<String, Double> judged(String verdict) {
        Extractor answer = Extractor.of(verdict);
        Map<String, Double> scores = new HashMap<>();
        criteria()
                .forEach(criterion -> answer.member(criterion)
                        .filter(value -> value.matches(
                                "[" + LOWEST + "-" + HIGHEST + "](?:\\.0)?(?: ?/ ?" + HIGHEST + ")?[.,]?"))
                        .ifPresent(value -> scores.put(JUDGE + criterion, Double.valueOf(value.substring(0, 1)))));
        return scores.size() == criteria().size() ? scores : Map.of();
    }

    private static List<String> replies(String reply, Gold gold) {
        return gold.stageWise() && gold.action().trade() ? List.of(Json.read(reply, String[].class)) : List.of(reply);
    }

    private static Score grade(
            Map<Stage, Prediction> stages, Gold gold, Map<String, Double> scores, @Nullable String whyInvalid) {
        Action action = gold.action();
        Set<String> pool = Set.copyOf(gold.pool());
        Boolean trade = at(Stage.OCCURRENCE, stages).trade();
        Labels.OCCURRENCE.count(
                List.of(Map.entry(label(action.trade()), trade == null ? Confusion.NONE : label(trade))), scores);
        if (action.trade()) {
            Labels.SIDE.count(
                    List.of(Map.entry(
                            action.side().word(), at(Stage.SIDE, stages).side().word())),
                    scores);
        }

        Prediction named = at(Stage.ASSETS, stages);
        Prediction ranked = named.among(pool::contains, RANKS);
        rank("buy", action.buy(), ranked.buy(), pool, scores);
        rank("sell", action.sell(), ranked.sell(), pool, scores);
        Stream.concat(named.buy().stream(), named.sell().stream())
                .mapToDouble(pick -> pool.contains(pick.asset()) ? 0 : 1)
                .average()
                .ifPresent(share -> scores.put(OUTSIDE_POOL, share));

        // The stage-wise mode names the true assets, so there the pool sets no bound.
        Prediction transitions = gold.stageWise() ? at(Stage.TRANSITION, stages) : ranked;
        Labels.TRANSITION.count(
                action.transitions().entrySet().stream()
                        .map(label -> Map.entry(
                                label.getValue().word(),
                                transitions
                                        .transition(label.getKey())
                                        .map(Transition::word)
                                        .orElse(Confusion.NONE)))
                        .toList(),
                scores);
        scale(action.scales(), gold.stageWise() ? at(Stage.SCALE, stages) : ranked, scores);
        return new Score(
                whyInvalid == null,
                scores,
                whyInvalid,
                extracted(trade, at(Stage.SIDE, stages).side()),
                Json.tree(Reading.of(stages, ranked, gold)));
    }

    /** The ideal ranking includes true assets that are no candidates. */
    private static void rank(
            String side,
            List<String> truth,
            List<Prediction.Pick> picks,
            Set<String> pool,
            Map<String, Double> scores) {
        if (!truth.isEmpty()) {
            double gain = discounted(IntStream.range(0, picks.size())
                    .filter(at -> truth.contains(picks.get(at).asset())));
            scores.put(side + "_hit@5", gain > 0 ? 1.0 : 0.0);
            scores.put(side + "_ndcg@5", gain / discounted(IntStream.range(0, Math.min(RANKS, truth.size()))));
            scores.put(side + POOL_COVERAGE, truth.stream().anyMatch(pool::contains) ? 1.0 : 0.0);
        }
    }

    private static double discounted(IntStream places) {
        return places.mapToDouble(place -> StrictMath.log(2) / StrictMath.log(place + 2.0))
                .sum();
    }

    private static void scale(Map<String, Double> truth, Prediction prediction, Map<String, Double> scores) {
        if (!truth.isEmpty()) {
            double error = truth.entrySet().stream()
                    .mapToDouble(label -> Math.abs(label.getValue() - prediction.scale(label.getKey())))
                    .sum();
            scores.put(SCALE_ERROR, error);
            scores.put(SCALE_LABELS, (double) truth.size());
            scores.put(SCALE_MAE, error / truth.size());
        }
    }

    private static Prediction at(Stage stage, Map<Stage, Prediction> stages) {
        return stages.getOrDefault(stage, Prediction.NONE);
    }

    private static @Nullable String extracted(@Nullable Boolean trade, Side side) {
        return trade == null ? null : label(trade) + (trade && side != Side.NONE ? ", " + side.word() : "");
    }

    private static String label(boolean trade) {
        return trade ? Labels.TRADE : Labels.NO_TRADE;
    }
}
