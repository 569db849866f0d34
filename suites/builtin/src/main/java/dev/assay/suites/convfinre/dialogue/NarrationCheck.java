package dev.assay.suites.convfinre.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.suites.wording.Phrasebook;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a narrator's text to the template's draft, line by line: the draft has all the facts that a line may tell. */
final class NarrationCheck {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:,\\d{3})*(?:\\.\\d+)?");
    private static final Pattern CAPITALS = Pattern.compile("(?<![A-Za-z0-9])[A-Z]{2,6}(?![A-Za-z0-9])");
    private static final Set<String> WORDS_IN_CAPITALS = Set.of("A", "I", "OK", "US", "USD", "ETF", "IRA", "CD");
    private static final int MOST_QUOTED = 12;
    private static final int SPARE_LENGTH = 200;

    /** Kinds of words, as patterns in the phrasebook, that a line may hold only where its draft does. */
    private static final Map<String, String> BARRED = new TreeMap<>(Map.of(
            "formula", "speaks of formulas or parameters",
            "future", "tells of the future",
            "spelt", "spells out a figure"));

    private final List<String> candidates;
    private final Pattern language;
    private final Pattern rise;
    private final Pattern fall;
    private final Map<String, Pattern> barred = new LinkedHashMap<>();

    NarrationCheck(Phrasebook phrases, List<String> candidates) {
        this.candidates = candidates;
        this.language = pattern(phrases, "language");
        this.rise = pattern(phrases, "rise");
        this.fall = pattern(phrases, "fall");
        BARRED.forEach((kind, fault) -> barred.put(fault, pattern(phrases, kind)));
    }

    /** On one line, so that no speaker can pass for another. */
    static String textOf(Line draft, JsonNode written) {
        JsonNode text = written.path(draft.key());
        return text.isTextual() ? text.asText().replaceAll("[\\s\\p{Cc}]+", " ").strip() : "";
    }

    List<String> violations(List<Line> drafts, JsonNode written) {
        return drafts.stream()
                .flatMap(draft ->
                        violations(draft, textOf(draft, written)).stream().map(fault -> draft.key() + " " + fault))
                .limit(MOST_QUOTED)
                .toList();
    }

    private List<String> violations(Line draft, String text) {
        if (text.isEmpty()) {
            return List.of("is missing");
        }
        if (text.length() > 2 * draft.text().length() + SPARE_LENGTH) {
            return List.of("is too long");
        }
        List<String> faults = new ArrayList<>();
        if (language.matcher(draft.text()).find() && !language.matcher(text).find()) {
            faults.add("is not in the draft's language");
        }
        String ticker = draft.ticker();
        if (ticker != null && !names(text, ticker)) {
            faults.add("must name " + ticker);
        }
        Stream.concat(candidates.stream().filter(candidate -> names(text, candidate)), found(CAPITALS, text))
                .distinct()
                .filter(name -> !WORDS_IN_CAPITALS.contains(name) && !names(draft.text(), name))
                .forEach(name -> faults.add("must not name " + name));

        Set<String> facts = figures(draft.text());
        Set<String> told = figures(text);
        told.stream()
                .filter(figure -> !facts.contains(figure))
                .forEach(figure -> faults.add("invents the figure " + figure));
        if (ticker == null) {
            // The interview is the only place where the questionnaire is told.
            facts.stream()
                    .filter(figure -> !told.contains(figure))
                    .forEach(figure -> faults.add("drops the figure " + figure));
        }
        reversed(draft.text(), text, rise, fall)
                .forEach(figure -> faults.add("turns the rise of " + figure + "% into a fall"));
        reversed(draft.text(), text, fall, rise)
                .forEach(figure -> faults.add("turns the fall of " + figure + "% into a rise"));
        barred.forEach((fault, words) -> {
            if (!words.matcher(draft.text()).find()) {
                found(words, text).findFirst().ifPresent(quote -> faults.add(fault + ": \"" + quote + "\""));
            }
        });
        return faults;
    }

    /** The figures that the draft tells one way alone, and the text the other way. */
    private static Set<String> reversed(String draft, String text, Pattern way, Pattern other) {
        Set<String> reversed = figures(way, draft);
        reversed.removeAll(figures(other, draft));
        reversed.retainAll(figures(other, text));
        return reversed;
    }

    private static boolean names(String text, String ticker) {
        return text.contains(ticker)
                && Pattern.compile("(?<![A-Za-z0-9])" + Pattern.quote(ticker) + "(?![A-Za-z0-9])")
                        .matcher(text)
                        .find();
    }

    private static Set<String> figures(Pattern way, String text) {
        return figures(found(way, text).collect(Collectors.joining(" ")));
    }

    private static Set<String> figures(String text) {
        return found(NUMBER, text)
                .map(number -> new BigDecimal(number.replace(",", ""))
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Pattern pattern(Phrasebook phrases, String kind) {
        return Pattern.compile(phrases.text("check." + kind), Pattern.CASE_INSENSITIVE);
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
