package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads lists of letters and of names, such as a ranking of companies or a set of tickers. */
final class NameLists {
    private static final String SEPARATOR = "(?:[,;、>→⇒➔≻]|[-=]>)";
    private static final Pattern SEPARATORS = Pattern.compile("[-=]>|[,;、>→⇒➔≻\\n]");
    private static final Pattern LABEL = Pattern.compile("(?i)\\b(?:compan(?:y|ies)|firms?|options?) |公司|企业|选项");
    private static final Pattern LETTERS = Pattern.compile(
            "(?<![A-Za-z])[A-Z](?:(?: {0,3}" + SEPARATOR + " {0,3}(?:and )?| and | ?[和与及] ?| )[A-Z](?![A-Za-z]))++");
    private static final Pattern HEDGE = Pattern.compile("(?i)\\b(?:or|not)\\b|n't|[或不<=≈]");
    private static final Pattern LEAD_IN = Pattern.compile(":| (?:is|are) |[是为]");
    private static final Pattern AND = Pattern.compile("(?:^| )and |[和与及]");

    private NameLists() {}

    /** Letters may be run together, as in BCA, if each is a different one of those known. */
    static Optional<List<String>> letters(String value, Collection<String> known) {
        if (value.strip().matches("\\[\\s*+]") && !known.isEmpty()) {
            return Optional.of(List.of());
        }
        String plain = plain(LABEL.matcher(value).replaceAll("")).toUpperCase(Locale.ROOT);
        List<String> pieces = Arrays.stream(plain.split(SEPARATOR + "|\\s|\\bAND\\b|[和与及]", -1))
                .filter(piece -> !piece.isEmpty())
                .toList();
        if (pieces.size() == 1) {
            List<String> joined = List.of(pieces.get(0).split(""));
            if (known.containsAll(joined) && Set.copyOf(joined).size() == joined.size()) {
                return Optional.of(joined);
            }
        }
        return Optional.of(pieces).filter(all -> !all.isEmpty() && all.stream().allMatch(NameLists::isLetter));
    }

    /** The sentence is a list of letters, or holds exactly one and does not hedge. */
    static Optional<List<String>> lettersInProse(String sentence, Collection<String> known) {
        return letters(sentence, known).or(() -> {
            String plain = LABEL.matcher(plain(sentence)).replaceAll("");
            List<MatchResult> runs = LETTERS.matcher(plain).results().limit(2).toList();
            return runs.size() == 1 && !HEDGE.matcher(plain.replace("=>", ">")).find()
                    ? letters(runs.get(0).group(), known)
                    : Optional.empty();
        });
    }

    /** A JSON list gives its elements. Other text is split at separators, and at "and" unless a known name holds it. */
    static Optional<List<String>> names(String value, Collection<String> known) {
        Set<String> whole = known.stream().map(NameLists::key).collect(Collectors.toSet());
        return elements(value)
                .or(() -> Optional.of(SEPARATORS
                                .splitAsStream(plain(value))
                                .flatMap(piece -> whole.contains(key(piece.replaceFirst("^ ?and ", "")))
                                        ? Stream.of(piece.replaceFirst("^ ?and ", ""))
                                        : AND.splitAsStream(piece))
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .toList())
                        .filter(names -> !names.isEmpty()));
    }

    /** Drops words that lead up to the list, such as "The largest are". */
    static Optional<List<String>> namesInProse(String sentence, Collection<String> known) {
        Set<String> whole = known.stream().map(NameLists::key).collect(Collectors.toSet());
        Matcher leadIn = LEAD_IN.matcher(sentence);
        return names(sentence, known)
                .flatMap(names -> names.isEmpty() || whole.contains(key(names.get(0))) || !leadIn.find()
                        ? Optional.of(names)
                        : names(sentence.substring(leadIn.end()).replaceFirst("^:", ""), known));
    }

    static boolean isLetter(String name) {
        return name.matches("[A-Z]");
    }

    /** What two spellings of a name share. */
    static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replaceAll("\\s++", " ").replaceFirst("[.。]$", "");
    }

    private static Optional<List<String>> elements(String value) {
        if (!value.strip().startsWith("[")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.read(value, JsonNode.class))
                    .filter(list -> list.valueStream().allMatch(JsonNode::isValueNode))
                    .map(list -> list.valueStream().map(JsonNode::asText).toList());
        } catch (IllegalArgumentException notJson) {
            return Optional.empty();
        }
    }

    private static String plain(String value) {
        return ReplyText.withoutLatex(
                value.replace("\\succ", ">").replaceAll("[\\[\\]\"]|(?<!\\p{L})'|'(?!\\p{L})|[.。]$", " "));
    }
}
