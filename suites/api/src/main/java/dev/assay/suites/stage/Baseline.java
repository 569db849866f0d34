package dev.assay.suites.stage;

import dev.assay.contracts.run.Variant;
import java.util.function.Function;

/** A subject that is a rule. Its reply is text, scored like a model's. Its name begins with "baseline/". */
public sealed interface Baseline {
    String name();

    /** Sees what a model would. Every run of the suite includes these, so that no score is read without them. */
    record Trivial(String name, Rule rule) implements Baseline {}

    /** Reads the gold. It runs only when a spec names it, and never counts as the best baseline. */
    record Oracle(String name, Function<Item, String> rule) implements Baseline {}

    /** Gives a reply that was imported with the item. It runs only when named, and never counts as the best baseline. */
    record Recorded(String name, Function<Context, String> rule) implements Baseline {}

    interface Rule {
        /** The seed is the same for an item, variant and repeat in every run. */
        String reply(Context context, Variant variant, long seed);
    }
}
