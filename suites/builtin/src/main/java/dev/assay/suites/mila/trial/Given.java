package dev.assay.suites.mila.trial;

import dev.assay.suites.mila.item.Action;
import dev.assay.suites.mila.item.Side;
import dev.assay.suites.mila.item.Stage;
import dev.assay.suites.mila.item.Transition;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/** What the stage-wise mode tells a subject for one question: the truth of the stages before it, and of no other. */
record Given(Stage stage, Side side, List<String> buy, List<String> sell, SortedMap<String, Transition> transitions) {
    static final String BLOCK = "given";
    static final Given NOTHING =
            new Given(Stage.OCCURRENCE, Side.NONE, List.of(), List.of(), Collections.emptySortedMap());

    static Given before(Stage stage, Action action) {
        boolean assets = stage.follows(Stage.ASSETS);
        return new Given(
                stage,
                stage.follows(Stage.SIDE) ? action.side() : Side.NONE,
                assets ? action.buy() : List.of(),
                assets ? action.sell() : List.of(),
                stage.follows(Stage.TRANSITION) ? action.transitions() : Collections.emptySortedMap());
    }

    /** Empty for the first stage, whose question is the end-to-end one. */
    String text() {
        String trades = "It is known that the investor trades on that day";
        String assets = trades + ".\nBought: " + list(buy) + "\nSold: " + list(sell) + "\n";
        return switch (stage) {
            case OCCURRENCE -> "";
            case SIDE ->
                trades + ". Predict whether they buy, sell or do both, by filling in the lists for those sides.";
            case ASSETS ->
                trades + ", and "
                        + switch (side) {
                            case BUY -> "only buys";
                            case SELL -> "only sells";
                            case BOTH, NONE -> "both buys and sells";
                        }
                        + ". Rank the five likeliest candidates for each such side.";
            case TRANSITION ->
                assets + "List exactly these assets, candidates or not, and predict the transition of each.";
            case SCALE ->
                assets + "Transitions: "
                        + list(transitions.entrySet().stream()
                                .map(each -> each.getKey() + " " + each.getValue())
                                .toList())
                        + "\nList exactly these assets, candidates or not, and predict the scale of each.";
        };
    }

    private static String list(List<String> words) {
        return words.isEmpty() ? "none" : String.join(", ", words);
    }
}
