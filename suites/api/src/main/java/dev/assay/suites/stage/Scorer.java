package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.inference.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Grades one kind of answer. One that throws ends the trial as an error. */
public interface Scorer {
    String ACCURACY = "accuracy";

    /** Raise it when code that scorers share, such as the extractor, comes to grade some reply differently. */
    int SHARED_VERSION = 2;

    /** In a score's {@code detail}: the reply is the gold times ten to this power. */
    String POWER_OF_TEN = "powerOfTen";

    String name();

    /**
     * Scores of two versions are never held against each other. When a scorer comes to grade some reply differently
     * through its own code, it adds one more to {@link #SHARED_VERSION}.
     */
    default int version() {
        return SHARED_VERSION;
    }

    /** The scores that every reply gets. A refused or cut-off reply gets 0 on each, without being read. */
    default List<String> scores() {
        return List.of(ACCURACY);
    }

    /** Throws {@link BadInput} for options, from a spec's {@code scoring}, that it does not know. */
    default void check(ObjectNode options) {
        if (!options.isEmpty()) {
            throw new BadInput("scoring: unknown key '" + options.fieldNames().next() + "'; the scorer " + name()
                    + " takes no options");
        }
    }

    /** The gold as {@link #score} gets it, for a scorer that also needs to know how the question was put. */
    default JsonNode posed(JsonNode gold, List<Message> prompt) {
        return gold;
    }

    Score score(String reply, JsonNode gold, ObjectNode options);

    /** The grade of a reply that is not read, because it was refused or cut off. */
    default Score unanswered(JsonNode gold, String why) {
        return new Score(false, scores().stream().collect(Collectors.toMap(name -> name, name -> 0.0)), why);
    }

    /**
     * A grade.
     *
     * @param valid false when no answer could be read from the reply
     * @param explanation why it is right, wrong or invalid. It is published, so it never quotes the reply
     * @param extracted the answer that was read. It is published too, so it holds only numbers, single letters and the
     *     gold's own words
     * @param detail what contrasts and cluster scorers need besides the values. It is not published
     */
    record Score(
            boolean valid,
            Map<String, Double> values,
            @Nullable String explanation,
            @Nullable String extracted,
            @Nullable JsonNode detail) {

        /** A reply that loops may list thousands of ids. */
        private static final int MOST_EXTRACTED = 500;

        public Score(boolean valid, Map<String, Double> values, @Nullable String explanation) {
            this(valid, values, explanation, null, null);
        }

        public Score reading(Object answer) {
            String text = answer.toString();
            return new Score(
                    valid,
                    values,
                    explanation,
                    text.length() > MOST_EXTRACTED
                            ? text.substring(0, text.offsetByCodePoints(MOST_EXTRACTED, -1)) + "…"
                            : text,
                    detail);
        }

        public Score with(Map<String, Double> more) {
            Map<String, Double> all = new HashMap<>(values);
            all.putAll(more);
            return new Score(valid, all, explanation, extracted, detail);
        }
    }
}
