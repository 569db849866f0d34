package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question's options, and the ways in which a reply picks one. A letter that is merely mentioned is not picked. */
public final class Choices {

    private static final String OPEN = "[ \"'(\\[【「$*_]{0,4}";
    private static final String CLOSE = "[\"')\\]】」$*_]{0,4}";

    /** Not the article, the pronoun, an initial, or part of a name such as A-shares, S&amp;P or A股. */
    private static final String LETTER =
            "(?<![A-Za-z0-9&])(?!A (?!(?:because|since|as|is|or|and|would|fits|seems)\\b)[a-z0-9])"
                    + "(?!I (?!(?:because|since|is|or|and)\\b)[a-z]|I'[a-z])"
                    + "([A-Z](?![A-Za-z0-9&]|[-.][A-Za-z]|股(?!票))|[a-z](?=[)\\]\"]|[.。]?(?:\\n|$)|\\. ))";

    private static final String PICK = OPEN + "(?:(?i:option|choice|letter)|选项)?" + OPEN + LETTER + CLOSE + "(?:选?项)?";

    /** What takes a pick back: a second letter, a question mark or a denial. */
    private static final Pattern RETRACTED = Pattern.compile(
            "(?:[ ,/、&+]|或者?|还是|[和与及]|(?i:or|and|maybe|possibly|perhaps)){1,8}+" + PICK
                    + "(?! (?:is|are|would|does)\\b)| ?\\?| (?:is|would be) (?:not|wrong|incorrect)| isn't|,? (?:only )?if |是?(?:不|错)");

    private static final Pattern ALTERNATIVE = Pattern.compile("(?:\\bor|或者?|还是)" + PICK);
    private static final Pattern OR_LETTER = Pattern.compile("(?:or|或(?: 者)?|还 是) (?:option |选 项 )?[a-z] ");
    private static final Pattern LEADING = Pattern.compile("[#> ]{0,6}" + PICK);
    private static final Pattern LABEL =
            Pattern.compile("[#> ]{0,6}(?:(?i:answer)(?: -)?|【?答案】?)?" + PICK + "(?:(?<=[)\\]】])| ?[-.:,、。—]| ?\\(|$)");
    private static final Pattern INLINE_LABEL = Pattern.compile("[ ,;]\\(?[A-Z][.):、] ?\\S");
    private static final List<Pattern> PICKING = Stream.of(
                    "(?i:(?<!wrong |worst |incorrect |tempting |another |other )\\b(?:answer|choice|option|pick|selection|recommendation|fit|match|guess|bet)"
                            + "(?: is| would be| should be|\"? ?:))" + PICK,
                    "(?i:\\b(?:I|we)(?:'d|'ll| would| will)? (?:choose|chose|pick|select|recommend|suggest|go with|go for|say|think|believe|guess|lean towards?)"
                            + "(?: it is| it's)?)" + PICK + "(?! (?:is|would|has|was)\\b)",
                    "(?i:\\b(?:so|therefore|thus|hence|it is|it's|probably|(?:most|is) likely|closest to)|因此|所以|(?<!不太?)(?:应该|可能|大概|猜)是?),?"
                            + PICK + "(?=[.。]?(?:\\n|$))",
                    "(?<![不别勿没若果][^,。\\n]{0,3})(?:选择?|推荐|(?<!错误的?)(?:选项|选择|答案)[是为]|(?:正确|合适|符合)的是):?" + PICK,
                    PICK
                            + " (?:is|would be|seems) (?:the )?(?:correct|right|best|answer|most (?:suitable|appropriate|likely|consistent))\\b",
                    PICK + " ?是?(?:正确|最合适|最适合|最符合|最佳)")
            .map(Pattern::compile)
            .toList();
    private static final Pattern DOUBT = Pattern.compile(
            "(?i)\\b(?:not|no|never|neither|none|or|cannot|unable|sorry|avoid|except|unlikely|whether|if|too|than)\\b|n't|[?不没无非或]|避免");

    private static final Pattern WORD =
            Pattern.compile("(?:(?<![a-z\\d%])-)?\\d++(?:[.,]\\d++)*+|%|\\p{IsHan}|[\\p{L}&&\\P{IsHan}]++");

    /** For a question whose options are not known. */
    public static final Choices ANY_LETTER = new Choices(IntStream.rangeClosed('A', 'Z')
            .mapToObj(Character::toString)
            .collect(Collectors.toMap(letter -> letter, letter -> "")));

    /** By letter, in a spelling that ignores case and punctuation. */
    private final Map<String, String> texts = new HashMap<>();

    /** Takes each option's text by its capital letter. */
    public Choices(Map<String, String> options) {
        options.forEach((letter, text) -> texts.put(letter, words(ReplyText.normalised(text))));
    }

    /** Reads what follows a mark such as "Answer:". */
    Optional<String> afterMark(String marked) {
        String text = ReplyText.withoutLatex(marked);
        String line = ReplyText.firstLine(text);
        Matcher leading = LEADING.matcher(line);
        return spelledOut(line).or(() -> {
            if (!leading.lookingAt()) {
                return inProse(text);
            }
            return isListing(text) ? Optional.empty() : picked(leading, line);
        });
    }

    /** Reads a reply that marks no answer. All the ways in which it picks an option must agree. */
    Optional<String> inProse(String reply) {
        String text = ReplyText.withoutLatex(reply);
        Set<Optional<String>> picks = new HashSet<>();
        boolean listing = isListing(text);
        for (String line : List.of(ReplyText.firstLine(text), ReplyText.lastLine(text))) {
            Matcher label = LABEL.matcher(line);
            if (label.lookingAt() && (label.end() == line.length() || (!listing && isAnswerLine(line, label, text)))) {
                picks.add(picked(label, line));
            }
        }
        for (Pattern picking : PICKING) {
            for (Matcher pick = picking.matcher(text); pick.find(); ) {
                picks.add(picked(pick, text));
            }
        }
        if (picks.isEmpty()) {
            return text.contains("\n")
                    ? Optional.empty()
                    : spelledOut(text).or(() -> named(text)).or(() -> byFigure(text));
        }
        return picks.size() == 1 ? picks.iterator().next() : Optional.empty();
    }

    /** A reply may open with its letter and go on to explain. Further down, only the option's own text may follow. */
    private boolean isAnswerLine(String line, Matcher label, String text) {
        return text.startsWith(line) || spelledOut(line.substring(label.end())).isPresent();
    }

    /** Empty when the pick is no option, is taken back, or is followed by another option's text. */
    private Optional<String> picked(Matcher pick, String text) {
        String letter = pick.group(1).toUpperCase(Locale.ROOT);
        String before = text.substring(Math.max(0, pick.start(1) - 16), pick.start(1));
        String rest = text.substring(pick.end(1), Math.min(text.length(), pick.end(1) + 300))
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^" + CLOSE + "(?:选?项)?", "");
        Optional<String> spelled = spelledOut(rest);
        boolean stands = spelled.map(letter::equals)
                .orElseGet(() -> !RETRACTED.matcher(rest).lookingAt()
                        && !ALTERNATIVE
                                .matcher(rest.split("[.;。] |。|because|since|因为|than|not|而", 2)[0])
                                .find()
                        && !before.matches("(?s).*(?:\\b(?:or|nor|neither|not|if|whether)|或者?)(?i: option)?" + OPEN));
        return stands && texts.containsKey(letter) && !offersAnother(texts.get(letter), words(rest))
                ? Optional.of(letter)
                : Optional.empty();
    }

    /** As in "A. Cautious or B. Bold", where the option's own text stands between its letter and the hedge. */
    private static boolean offersAnother(String option, String rest) {
        return rest.startsWith(option)
                && OR_LETTER.matcher(rest.substring(option.length())).lookingAt();
    }

    /** Whether the text goes through the options one by one, so that its first letter is a heading. */
    private static boolean isListing(String text) {
        String first = ReplyText.firstLine(text);
        Matcher label = LABEL.matcher(first);
        List<String> headed = text.lines()
                .map(String::strip)
                .map(LABEL::matcher)
                .filter(Matcher::lookingAt)
                .map(line -> line.group(1))
                .distinct()
                .toList();
        boolean bare = label.lookingAt() && label.end() == first.length();
        return !bare
                && (headed.size() > 1 || INLINE_LABEL.matcher(first).results().count() > 1);
    }

    private Optional<String> spelledOut(String text) {
        String words = words(text);
        return only(lettersWhere(words::equals));
    }

    /** The one option whose text a plain statement holds. "Very cautious" does not also name "cautious". */
    private Optional<String> named(String line) {
        String rest = words(line);
        List<String> named = new ArrayList<>();
        List<Map.Entry<String, String>> longestFirst = texts.entrySet().stream()
                .filter(option -> !option.getValue().isBlank())
                .sorted(Comparator.comparingInt(option -> -option.getValue().length()))
                .toList();
        for (Map.Entry<String, String> option : longestFirst) {
            if (rest.contains(option.getValue())) {
                named.add(option.getKey());
                rest = rest.replace(option.getValue(), " ");
            }
        }
        boolean doubtful = DOUBT.matcher(rest).find() || line.contains("?") || line.contains("n't");
        return doubtful ? Optional.empty() : only(named);
    }

    /** A bare figure, such as 40%, picks the option that has it as its only one. */
    private Optional<String> byFigure(String reply) {
        return reply.matches("-?\\d[\\d.,]*+%?\\.?")
                ? only(lettersWhere(option -> option.replaceAll("\\p{L}++ ", "").equals(words(reply))))
                : Optional.empty();
    }

    private List<String> lettersWhere(Predicate<String> test) {
        return texts.entrySet().stream()
                .filter(option -> !option.getValue().isBlank() && test.test(option.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Optional<String> only(List<String> letters) {
        return letters.size() == 1 ? Optional.of(letters.get(0)) : Optional.empty();
    }

    /** Words, signed numbers and Chinese characters, each between spaces. */
    private static String words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" ", " ", " "));
    }
}
