package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A gold that is a list of whole numbers, of letters or of names. Its kind decides how a reply is read. */
public record ListGold(Kind kind, List<String> elements) {
    /** Stands for a name that the gold lacks, so that no text of a reply is published. */
    private static final String OTHER = "?";

    public enum Kind {
        IDS,
        LETTERS,
        NAMES
    }

    /** From a JSON list, or from text that separates its elements. Only {@code []} is an empty list. */
    public static Optional<ListGold> of(JsonNode gold) {
        String text = ReplyText.normalised(gold.isContainerNode() ? gold.toString() : gold.asText());
        Optional<ListGold> ids = IdLists.in(text)
                .filter(found -> !found.isEmpty() && text.codePoints().noneMatch(Character::isLetter))
                .map(found -> new ListGold(Kind.IDS, texts(found)));
        return gold.isObject()
                ? Optional.empty()
                : ids.or(() -> NameLists.letters(text, List.of()).map(found -> new ListGold(Kind.LETTERS, found)))
                        .or(() -> NameLists.names(text, List.of(text.split("[,;、>]", -1)))
                                .map(found -> new ListGold(Kind.NAMES, found)));
    }

    static ListGold required(JsonNode gold) {
        return of(gold).orElseThrow(() -> new IllegalArgumentException("the gold is not a list"));
    }

    /** The reply's list, in the gold's spelling. */
    public Optional<List<String>> read(Extractor reply) {
        return switch (kind) {
            case IDS -> reply.ids().map(ListGold::texts);
            case LETTERS -> reply.letters(elements);
            case NAMES -> reply.names(elements).map(this::spelt);
        };
    }

    private List<String> spelt(List<String> names) {
        Map<String, String> known =
                elements.stream().collect(Collectors.toMap(NameLists::key, name -> name, (first, later) -> first));
        return names.stream()
                .map(name -> known.getOrDefault(NameLists.key(name), OTHER))
                .toList();
    }

    public static List<String> texts(List<Integer> ids) {
        return ids.stream().map(String::valueOf).toList();
    }
}
