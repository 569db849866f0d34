package dev.assay.gateway.provider;

import dev.assay.contracts.inference.Parameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds which parameter a model refuses to take at all, as reasoning models do. */
final class RefusedParameters {
    static final String MAX_TOKENS = "max_tokens";

    /** Not the words for a value out of range: that is the request's own fault, and says nothing of the model. */
    private static final Pattern REFUSAL = Pattern.compile(
            "(?i)unsupported|not support|deprecated|may only be set to 1|cannot both be specified|must be unset");

    /** Where a message names both temperature and top_p, top_p is the one to give way. */
    private static final List<String> OPTIONAL = List.of("top_p", "temperature", "stop", "seed");

    private RefusedParameters() {}

    /** Those that were asked for and have no effect, by their names in a spec. Assay applies {@code stop} itself. */
    static List<String> lost(Parameters asked, Set<String> leftOut) {
        List<String> lost = new ArrayList<>();
        if (asked.seed() != null && leftOut.contains("seed")) {
            lost.add("seed");
        }
        if (asked.temperature() != null && leftOut.contains("temperature")) {
            lost.add("temperature");
        }
        if (asked.topP() != null && leftOut.contains("top_p")) {
            lost.add("topP");
        }
        return lost;
    }

    /** {@code max_tokens} is to be sent as {@code max_completion_tokens}; any other is to be left out. */
    static Optional<String> in(Response response) {
        String message = response.describe();
        if ((response.status() != 400 && response.status() != 422)
                || !REFUSAL.matcher(message).find()) {
            return Optional.empty();
        }
        if (message.contains(MAX_TOKENS) && message.contains("max_completion_tokens")) {
            return Optional.of(MAX_TOKENS);
        }
        String named = response.error().path("param").asText("");
        return OPTIONAL.stream()
                .filter(name -> named.isEmpty()
                        ? Pattern.compile("\\b" + name + "\\b").matcher(message).find()
                        : named.equals(name))
                .findFirst();
    }
}
