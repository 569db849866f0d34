package dev.assay.suites.wording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One language's wording, from a YAML file: for each key, one or more ways to say a thing. */
public final class Phrasebook {
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
    private static final Map<File, Phrasebook> LOADED = new ConcurrentHashMap<>();

    private final Map<String, List<String>> phrases = new HashMap<>();

    private record File(Class<?> neighbour, Language language) {}

    private Phrasebook(File source) {
        String file = Json.tree(source.language()).asText() + ".yaml";
        try (InputStream in = Objects.requireNonNull(source.neighbour().getResourceAsStream(file), file)) {
            Documents.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), file)
                    .properties()
                    .forEach(entry -> {
                        JsonNode ways = entry.getValue();
                        phrases.put(
                                entry.getKey(),
                                ways.isArray()
                                        ? ways.valueStream()
                                                .map(JsonNode::asText)
                                                .toList()
                                        : List.of(ways.asText()));
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From en.yaml or zh.yaml in the package of that class. */
    public static Phrasebook beside(Class<?> neighbour, Language language) {
        return LOADED.computeIfAbsent(new File(neighbour, language), Phrasebook::new);
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(phrases.keySet());
    }

    public List<String> ways(String key) {
        return Objects.requireNonNull(phrases.get(key), key);
    }

    /** A phrase that is only said one way. */
    public String text(String key) {
        return ways(key).get(0);
    }

    public String text(String key, Map<String, String> slots) {
        return fill(text(key), slots);
    }

    /** In one pass, so that braces in a value stay as they are. */
    public static String fill(String phrase, Map<String, String> slots) {
        return SLOT.matcher(phrase)
                .replaceAll(slot ->
                        Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)), slot.group())));
    }

    public String sentences(List<String> sentences) {
        return String.join(text("between_sentences"), sentences);
    }
}
