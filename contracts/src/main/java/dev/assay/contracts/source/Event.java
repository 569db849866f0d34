package dev.assay.contracts.source;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.BadInput;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something dated that can happen to an investor.
 *
 * @param valence +1 for good news, -1 for bad
 * @param severity from 1 to 5
 * @param tags what it is about; an investor is reminded of earlier events that share one
 * @param minAge with {@code maxAge}, to whom it can happen, by their age when their timeline begins
 * @param source who announced or reported it, or {@link #FICTIONAL}
 */
public record Event(
        String id,
        Category category,
        LocalDate date,
        int valence,
        int severity,
        List<Sector> sectors,
        List<String> tags,
        @Nullable Integer minAge,
        @Nullable Integer maxAge,
        @Nullable String source,
        @Nullable Wording en,
        @Nullable Wording zh) {
    public static final String FICTIONAL = "fictional";
    public static final int MAX_SEVERITY = 5;

    public Event {
        if (Math.abs(valence) != 1) {
            throw new BadInput("valence must be 1 or -1, not " + valence);
        }
        BadInput.requireWithin("severity", severity, 1, MAX_SEVERITY);
        if (category == Category.INDUSTRY && sectors.isEmpty()) {
            throw new BadInput("an industry event needs a sector");
        }
        if (minAge != null && maxAge != null && minAge > maxAge) {
            throw new BadInput("minAge " + minAge + " is above maxAge " + maxAge);
        }
        if (en == null && zh == null) {
            throw new BadInput("an event needs a title in English or Chinese");
        }
        sectors = sectors.stream().distinct().toList();
        tags = tags.stream().distinct().toList();
    }

    /** Its words in "en" or "zh", or in the other language if it has only that. */
    public Wording in(String language) {
        return Objects.requireNonNull(zh != null && (en == null || language.equals("zh")) ? zh : en);
    }

    public boolean canHappenAt(int age) {
        return (minAge == null || age >= minAge) && (maxAge == null || age <= maxAge);
    }

    /** Whether one would remind an investor of the other: they have the same valence and share a tag. */
    public boolean resembles(Event other) {
        return valence == other.valence && !Collections.disjoint(tags, other.tags);
    }

    public enum Category {
        @JsonProperty("macro")
        MACRO,
        @JsonProperty("industry")
        INDUSTRY,
        @JsonProperty("personal")
        PERSONAL
    }

    /**
     * An event in one language.
     *
     * @param title a headline
     * @param text whole sentences, with no "I" or "you"
     * @param phrase names it within anyone's sentence: "after the oil price crash", "油价暴跌之后"
     */
    public record Wording(String title, String text, String phrase) {}
}
