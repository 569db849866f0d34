package dev.assay.suites.custom;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.suites.scorers.ChoiceScorer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A question's options, by their letters. */
record Lettered(SortedMap<String, String> texts) {
    private static final int LETTERS = 26;

    /** An empty cell is an option that this question lacks. The others keep their letters. */
    static Lettered in(Cells cells, List<String> columns) {
        SortedMap<String, String> texts = new TreeMap<>();
        List<String> listed = new ArrayList<>();
        if (columns.size() > 1) {
            columns.forEach(column -> listed.add(cells.text(column).orElse("")));
        } else {
            String column = columns.get(0);
            JsonNode options = cells.structure(column)
                    .orElseThrow(() -> cells.refuse("'" + column + "' must be a list of options"));
            if (options.valueStream().anyMatch(JsonNode::isContainerNode)) {
                throw cells.refuse("each option in '" + column + "' must be text");
            }
            if (options.isArray()) {
                options.forEach(option -> listed.add(option.asText("")));
            }
            options.properties()
                    .forEach(option -> texts.put(
                            ChoiceScorer.letter(option.getKey())
                                    .orElseThrow(() -> cells.refuse("the keys of '" + column + "' must be letters")),
                            option.getValue().asText("")));
        }
        for (int place = 0; place < Math.min(LETTERS, listed.size()); place++) {
            texts.put(letter(place), listed.get(place));
        }
        texts.values().removeIf(String::isBlank);
        texts.replaceAll((letter, text) -> text.strip());
        if (texts.size() < 2 || listed.size() > LETTERS) {
            throw cells.refuse("a question needs 2 to " + LETTERS + " options");
        }
        return new Lettered(texts);
    }

    String listing() {
        return texts.entrySet().stream()
                .map(option -> option.getKey() + ". " + option.getValue())
                .collect(Collectors.joining("\n"));
    }

    /** A target is an option's letter or its text, or else its index, where the spec says how those count. */
    String letterOf(Cells cells, String target, @Nullable Integer firstIndex) {
        Set<String> meant = new TreeSet<>();
        if (firstIndex == null) {
            ChoiceScorer.letter(target).ifPresent(meant::add);
            texts.entrySet().stream()
                    .filter(option -> option.getValue().equalsIgnoreCase(target.strip()))
                    .map(Map.Entry::getKey)
                    .forEach(meant::add);
        } else if (target.strip().matches("\\d{1,2}")) {
            meant.add(letter(Integer.parseInt(target.strip()) - firstIndex));
        }
        meant.retainAll(texts.keySet());
        if (meant.isEmpty() && firstIndex == null) {
            ChoiceScorer.letters(target)
                    .filter(several -> texts.keySet().containsAll(List.of(several.split(""))))
                    .ifPresent(meant::add);
        }
        if (meant.size() > 1) {
            throw cells.refuse("the target could mean option " + String.join(" or ", meant)
                    + "; give indexes, with generate.firstIndex");
        }
        return meant.stream()
                .findFirst()
                .orElseThrow(() -> cells.refuse(
                        firstIndex == null
                                ? "the target is neither an option's letter nor its text; for an index, set generate.firstIndex to 0 or 1"
                                : "the target is not the index of an option, counted from " + firstIndex));
    }

    private static String letter(int place) {
        return Character.toString('A' + place);
    }
}
