package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Reply;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The world of a trial that unfolds in turns. It holds the gold, and hands out one context at a time, so prompts and
 * baselines see no more than they do in any other trial. It is opened from what it last saved, by any replica.
 */
public interface Episode {
    /** Goes as far as it can without the subject or the feed. */
    Turn next();

    /** The reply to the last {@link Ask}. In a live run it was stored no later than the feed's present. */
    void take(Reply reply);

    /** The last {@link Ask} got no reply. Unless the episode can go on without one, its trial is an error. */
    default boolean goesOnUnanswered() {
        return false;
    }

    JsonNode save();

    /** Repeats differ and variants don't, so that a contrast between variants holds no luck of a baseline's. */
    static long seed(String item, int repeat, int turn) {
        return Ids.seed(item, repeat, turn);
    }

    sealed interface Turn {}

    record Ask(Context context) implements Turn {}

    /** Goes on when the feed's clock reaches this time, or with {@code orBar}, as soon as it publishes another bar. */
    record Wait(Instant until, boolean orBar) implements Turn {}

    /**
     * What the item's scorer grades.
     *
     * @param course what happened, for the export alone
     */
    record End(
            String reply,
            Reply.Finish finish,
            JsonNode gold,
            @Nullable JsonNode course) implements Turn {}

    /** Ends the trial as an error. */
    record Fail(String cause) implements Turn {}
}
