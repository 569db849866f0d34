package dev.assay.suites.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a memory gave for one item, in the order in which a prompt shows it. It joins the item's context as a block.
 *
 * @param failure why the memory gave nothing, which ends the item's trials as errors
 */
public record Recall(List<Passage> passages, @Nullable String failure) {

    public static final String BLOCK = "recall";

    public Recall(List<Passage> passages) {
        this(passages, null);
    }

    public static Recall failed(String cause) {
        return new Recall(List.of(), cause);
    }

    /**
     * One piece of text, with its date in it.
     *
     * @param place null unless the text quotes the user's part of that exchange whole
     */
    public record Passage(String text, @Nullable Place place) {}

    /** An exchange, by its session's place in the history and its own in the session, both from 0. */
    public record Place(int session, int exchange) {}
}
