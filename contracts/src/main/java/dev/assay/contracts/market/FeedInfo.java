package dev.assay.contracts.market;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.calendars.Timetable;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A feed as it stands.
 *
 * @param now the feed's present: a replay's own clock, which stands still unless it is running, or else the time
 * @param symbols in order
 * @param index the one of them that is a synthetic market's index
 * @param timetable when its bars are due; absent when it has only news
 * @param adjusted as in {@link PriceTerms}
 * @param speed how many seconds a replay's clock moves in one; absent for a live feed
 * @param bars how many it has published since it began, corrections included
 * @param trouble why a live feed is behind, if it knows, or why a replay can't play
 */
public record FeedInfo(
        String name,
        Kind kind,
        State state,
        Instant now,
        List<String> symbols,
        @Nullable String index,
        @Nullable Timetable timetable,
        @Nullable Adjustment adjusted,
        @Nullable Double speed,
        long bars,
        long news,
        @Nullable String trouble) {
    /** Only a live feed's future is unknown to every model. */
    public enum Kind {
        @JsonProperty("replay")
        REPLAY,
        @JsonProperty("synthetic")
        SYNTHETIC,
        @JsonProperty("live")
        LIVE
    }

    /** A replay has finished when it has published all of its data. */
    public enum State {
        @JsonProperty("stopped")
        STOPPED,
        @JsonProperty("running")
        RUNNING,
        @JsonProperty("finished")
        FINISHED
    }
}
