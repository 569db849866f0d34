package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a question is about, by which the figure that answers it is told from others in prose.
 *
 * @param terms the words that say what is asked for
 * @param measure those of them that are no names: "gross profit", without whose it is
 * @param acronyms those that a reply may spell out, such as DPO
 * @param givens the figures that the question itself holds
 */
record Topic(
        Asked asked,
        Set<String> terms,
        Set<String> measure,
        List<String> acronyms,
        List<String> years,
        Set<BigDecimal> givens,
        boolean wantsRatio,
        boolean wantsRounding) {

    private static final Pattern NAME = Pattern.compile(
            "\\b(?:[A-Z\\d][\\w&.-]*+ ){0,3}[A-Z\\d][\\w&.-]*+'s?(?= )|\\bfor(?: [A-Z\\d][\\w&.-]*+){1,4}|\\([^()]*+\\)");
    private static final Pattern ACRONYM = Pattern.compile("\\b[A-Z][A-Z&]{1,3}[A-Z]\\b");
    private static final Pattern YEAR = Pattern.compile("(?<![\\d$,.])" + Quantities.YEAR + "(?!\\d|[.,]\\d)");
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}++|[a-z\\d&]++");
    private static final Pattern NOT_A_TERM = Pattern.compile("(?:fy)?\\d++|.|[多少是的为了请问年].|.[多少是的为了]");
    private static final Set<String> COMMON = Arrays.stream(
                    ("what how which much many is was were are the an of for in on at"
                                    + " to by from and or as its it his her their he she they did does do has have had will would be"
                                    + " that this with if using based usd million billion thousand amount answer calculate compute"
                                    + " determine find estimate unit round one two decimal place fy fiscal year end")
                            .split(" "))
            .map(Topic::stem)
            .collect(Collectors.toUnmodifiableSet());

    static Topic of(Asked asked) {
        Set<String> terms = termsIn(asked.sought()).collect(Collectors.toUnmodifiableSet());
        return new Topic(
                asked,
                terms,
                termsIn(NAME.matcher(asked.sought()).replaceAll(" ")).collect(Collectors.toUnmodifiableSet()),
                ACRONYM.matcher(asked.sought())
                        .results()
                        .map(found -> found.group().toLowerCase(Locale.ROOT))
                        .toList(),
                yearsIn(asked.request()),
                Quantities.in(asked.text()).stream()
                        .flatMap(given -> given.amount().stream())
                        .map(Amount::figure)
                        .filter(figure -> figure.signum() != 0)
                        .collect(Collectors.toUnmodifiableSet()),
                asked.wantsRatio(),
                asked.wantsRounding());
    }

    /** Whether it is the kind of figure that was asked for. */
    boolean isSuitedBy(Quantity quantity) {
        boolean wantsSum = asked.unit().isScale() && asked.goldUnits().size() == 1;
        return wantsRatio ? !quantity.isSum() : !(wantsSum && quantity.unit().isFraction());
    }

    /** How many of the terms a text uses. */
    int termsUsedIn(String text) {
        return used(terms, text);
    }

    /** Whether a text has every word of the measure. One everyday word, such as "cost", is too little to go by. */
    boolean isNamedIn(String text) {
        return (measure.size() > 1 || acronyms.stream().map(Topic::stem).anyMatch(measure::contains))
                && used(measure, text) == measure.size();
    }

    boolean isTouchedIn(String text) {
        return used(measure, text) > 0;
    }

    /** Whether a text names years, and none that was asked about. */
    boolean isOtherYear(String text) {
        List<String> named = years.isEmpty() ? List.of() : yearsIn(text);
        return !named.isEmpty() && named.stream().noneMatch(years::contains);
    }

    private int used(Set<String> wanted, String text) {
        if (wanted.isEmpty()) {
            return 0;
        }
        Stream<String> spelledOut =
                acronyms.stream().filter(each -> initials(text).contains(each)).map(Topic::stem);
        return (int) Stream.concat(termsIn(text), spelledOut)
                .filter(wanted::contains)
                .distinct()
                .count();
    }

    private static String initials(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(word -> word.group().equals("and") ? "&" : word.group().substring(0, 1))
                .collect(Collectors.joining());
    }

    static List<String> yearsIn(String text) {
        return YEAR.matcher(text).results().map(MatchResult::group).distinct().toList();
    }

    /** The stems of English words, and pairs of Chinese characters. */
    private static Stream<String> termsIn(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT).replace("capex", "capital expenditure"))
                .results()
                .map(MatchResult::group)
                .flatMap(word -> word.charAt(0) < 0x80
                        ? Stream.of(word)
                        : IntStream.range(1, word.length()).mapToObj(at -> word.substring(at - 1, at + 1)))
                .filter(word -> !NOT_A_TERM.matcher(word).matches())
                .map(Topic::stem)
                .filter(term -> !COMMON.contains(term));
    }

    private static String stem(String word) {
        return word.substring(0, Math.min(6, word.length() - (word.length() > 3 && word.endsWith("s") ? 1 : 0)));
    }
}
