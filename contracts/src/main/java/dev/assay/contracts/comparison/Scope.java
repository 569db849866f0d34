package dev.assay.contracts.comparison;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a difference or a verdict is about. */
public enum Scope {
    /** These items. Only the calls are random. */
    @JsonProperty("corpus")
    CORPUS,
    /** What the items' clusters are a sample of. */
    @JsonProperty("population")
    POPULATION;

    public static Scope orDefault(@Nullable Scope given) {
        return given == null ? CORPUS : given;
    }

    public static Scope parse(@Nullable String word) {
        List<String> words = Stream.of(values()).map(Scope::word).toList();
        if (word != null && !words.contains(word)) {
            throw BadInput.unknown("scope", word, words);
        }
        return word == null ? CORPUS : values()[words.indexOf(word)];
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
