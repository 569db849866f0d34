package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import dev.assay.contracts.inference.Thinking;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a model said, in the words of any provider's API. */
record Content(String text, String reasoning, Finish finish) {
    private static final Set<String> CUT_OFF =
            Set.of("length", "max_tokens", "model_length", "model_context_window_exceeded", "pause_turn");
    private static final Set<String> BROKEN = Set.of("error", "insufficient_system_resource", "abort");
    private static final Pattern REFUSED =
            Pattern.compile("content_filter.*|refusal|safety|prohibited_content|recitation");

    /** Room in a reply for its other fields. */
    private static final int MAX_BYTES = Reply.MAX_BYTES - 1024;

    /** Empty when the body holds no reply, or one that broke off through the provider's own fault. */
    static Optional<Content> of(JsonNode body) {
        JsonNode choice = body.path("choices").path(0);
        JsonNode message = body.path("content").isArray() ? body : choice.path("message");
        String stop = choice.path("finish_reason")
                .asText(body.path("stop_reason").asText(""))
                .toLowerCase(Locale.ROOT);
        boolean filtered = REFUSED.matcher(stop).matches();
        if (BROKEN.contains(stop) || !(message.isObject() || filtered || CUT_OFF.contains(stop))) {
            return Optional.empty();
        }

        JsonNode content = message.path("content");
        Thinking tagged = Thinking.split(content.isArray() ? joined(content, "text") : content.asText(""));
        String reasoning = Stream.of(
                        message.path("reasoning_content").asText(""),
                        message.path("reasoning").asText(""),
                        joined(message.path("reasoning_details"), "text"),
                        joined(message.path("reasoning_details"), "summary"),
                        joined(content, "thinking"),
                        tagged.reasoning())
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        String refusal = message.path("refusal").asText("");
        if (filtered || !refusal.isBlank()) {
            return Optional.of(new Content(refusal.isBlank() ? tagged.answer() : refusal, reasoning, Finish.REFUSED));
        }
        boolean cut = CUT_OFF.contains(stop) || tagged.unfinished();
        return Optional.of(new Content(tagged.answer(), reasoning, cut ? Finish.CUT_OFF : Finish.COMPLETE));
    }

    /** Ends the text at the first of the sequences, for a model that won't do so itself. */
    Content stoppedAt(List<String> sequences) {
        return sequences.stream()
                .filter(sequence -> !sequence.isEmpty() && text.contains(sequence))
                .map(text::indexOf)
                .min(Comparator.naturalOrder())
                .map(end -> new Content(
                        text.substring(0, end), reasoning, finish == Finish.CUT_OFF ? Finish.COMPLETE : finish))
                .orElse(this);
    }

    /** Fit for a record and a table. The reasoning gives way first; an answer that had to be shortened is cut off. */
    Content storable(UnaryOperator<String> mask) {
        String answer = wellFormed(mask.apply(text));
        String kept = prefix(answer, MAX_BYTES);
        String thoughts = prefix(wellFormed(mask.apply(reasoning)), MAX_BYTES - jsonBytes(kept));
        return new Content(kept, thoughts, kept.length() < answer.length() ? Finish.CUT_OFF : finish);
    }

    /** PostgreSQL refuses NUL, and UTF-8 has no half of a surrogate pair. */
    static String wellFormed(String text) {
        StringBuilder result = new StringBuilder(text.length());
        text.codePoints()
                .forEach(c ->
                        result.appendCodePoint((c == 0 || Character.getType(c) == Character.SURROGATE) ? 0xFFFD : c));
        return result.toString();
    }

    private static String joined(JsonNode blocks, String field) {
        return blocks.valueStream()
                .map(block -> block.path(field))
                .map(value -> value.isArray() ? joined(value, "text") : value.asText(""))
                .collect(Collectors.joining());
    }

    private static String prefix(String text, int maxBytes) {
        int bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            bytes += jsonBytes(text.charAt(i));
            if (bytes > maxBytes) {
                return text.substring(0, Character.isLowSurrogate(text.charAt(i)) ? i - 1 : i);
            }
        }
        return text;
    }

    private static int jsonBytes(String text) {
        return text.chars().map(c -> jsonBytes((char) c)).sum();
    }

    /** At most. */
    private static int jsonBytes(char c) {
        if (c == '"' || c == '\\' || c == '\n') {
            return 2;
        }
        return (c < ' ' || Character.isSurrogate(c)) ? 6 : c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }
}
