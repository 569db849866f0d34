package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the answer in a reply. The last answer wins, and one that could be read in two ways is no answer. No reply makes
 * it throw, or take more than linear time.
 */
public final class Extractor {
    private static final String WORD_START = "(?<![A-Za-z0-9_不非])(?<!wrong |incorrect |tempting |错误|错误的)";
    private static final List<Pattern> ANSWER_KEYS = Stream.of(
                    "(?:final_?)?answer(?: is| would be)?", "答案(?:是|为)?", "排序结果", "result")
            .map(Extractor::keyPattern)
            .toList();
    private static final Pattern BOX = Pattern.compile("\\\\(?:boxed|fbox) ?\\{");

    private static final Pattern PLAIN_BOX = Pattern.compile(BOX.pattern() + "(?=[{ ]{0,4}(?:\\\\left)?(\\[?))");

    /** Counts only when a value follows at once: "the answer is rounded to 2 places" states none. */
    private static final Pattern STATEMENT = Pattern.compile("(?=[Aa答])" + WORD_START
            + "(?i:answer (?:is|should be|must be)|答案(?:应该|应当|应|就)?[是为选])\\s{0,4}"
            + "(?=(?i:about|approximately|roughly|option|约|选项)?(?:[A-Z]{3})?[ \"'(\\[\\p{Sc}+-]{0,4}"
            + "(?:\\.?\\d|[A-Z](?![A-Za-z])|[a-z](?:[.)]|$)))");

    private static final Pattern OBJECT_LIST = Pattern.compile("\\[\\s*+\\{");
    private static final String LABEL = "Answer: ";
    private static final String[] NO_KEYS = {};

    private static final Pattern CLAUSE_END = Pattern.compile("\\n|[.!;]\\s|。| because | since |因为");

    private final String text;
    private final String outsideStrings;

    private Extractor(String text) {
        this.text = text;
        this.outsideStrings = Values.withBlankStrings(text);
    }

    public static Extractor of(String reply) {
        return new Extractor(ReplyText.cleaned(reply));
    }

    /** The value after the last use of this key, as a whole word in any case and before a colon. */
    public Optional<String> field(String key) {
        return keyed(Pattern.quote(key)).flatMap(Mark::value);
    }

    /** Like {@link #field}, except that the key in quotes, as JSON has it, wins over any later use in prose. */
    public Optional<String> member(String key) {
        return keyed(Pattern.quote(key) + "(?=[\"'])").map(Mark::value).orElseGet(() -> field(key));
    }

    /** The entries of the list that is this {@linkplain #member member}. It may have single quotes, bare keys and a last comma. */
    public Optional<List<JsonNode>> list(String key) {
        return member(key).flatMap(JsonSpan::list);
    }

    public Optional<Amount> number() {
        return number(Asked.NOTHING);
    }

    Optional<Amount> number(Asked asked) {
        return Numbers.bare(withoutLabel()).or(() -> soughtNumber(asked));
    }

    private Optional<Amount> soughtNumber(Asked asked) {
        Optional<Mark> found = mark();
        if (found.filter(Mark::exact).isPresent()) {
            return found.get().value().flatMap(Numbers::in);
        }
        return correction(found)
                .flatMap(rest -> Numbers.inProse(rest, asked))
                .or(() -> found.isEmpty()
                        ? Numbers.inProse(text, asked)
                        : found.get()
                                .value()
                                .flatMap(value -> Numbers.afterMark(following(found.get(), value), asked)));
    }

    /** In the reply's order, repeats included. */
    public Optional<List<Integer>> ids(String... keys) {
        return listing().read(keys, IdLists::in, IdLists::inProse);
    }

    /** Capital letters, in the reply's order. The known ones may be run together. */
    public Optional<List<String>> letters(Collection<String> known) {
        return listing()
                .read(NO_KEYS, value -> NameLists.letters(value, known), line -> NameLists.lettersInProse(line, known));
    }

    /** Names in the reply's order and spelling. The known ones are not split at "and". */
    public Optional<List<String>> names(Collection<String> known) {
        return listing()
                .read(NO_KEYS, value -> NameLists.names(value, known), line -> NameLists.namesInProse(line, known));
    }

    /** The marked answer, or without a mark the last line. */
    public Optional<String> phrase() {
        return mark().map(Mark::value)
                .orElseGet(() -> Optional.of(ReplyText.lastLine(text)))
                .map(ReplyText::withoutLatex)
                .filter(value -> !value.isBlank());
    }

    /** An answer that gives values by name. Without a mark, it is the last object. */
    public Optional<Map<String, String>> members() {
        return mark().map(Mark::value).orElseGet(() -> Values.lastObject(text)).flatMap(Members::of);
    }

    /** The members of each object in the last list of objects, which must be complete. A broken object has none. */
    public Optional<List<Map<String, String>>> objects() {
        return last(OBJECT_LIST)
                .flatMap(found -> Members.objectsIn(text, outsideStrings, found.start()))
                .map(objects -> objects.stream()
                        .map(object -> Members.of(object).orElse(Map.of()))
                        .toList());
    }

    /** Whether the reply uses one of the general keys, such as "answer". */
    public boolean hasGeneralKey() {
        return ANSWER_KEYS.stream().anyMatch(key -> keyed(key).isPresent());
    }

    /** For a prompt that asks for a box: the last one settles it, whatever else the reply marks. */
    public Extractor boxFirst() {
        return boxed().map(box -> new Extractor(
                        box.value().map(value -> "\\boxed{" + value + "}").orElse("")))
                .orElse(this);
    }

    /** A predicted value with its interval, each in a box of its own, after a key or in plain words. Both are required. */
    public Optional<Prediction> prediction() {
        Optional<Mark> point = labelled("answer").or(() -> plainBox(false)).or(this::mark);
        Optional<Mark> pair = labelled("interval").or(() -> plainBox(true)).or(() -> keyed("interval|区间"));
        boolean inWords = Stream.of(point, pair).flatMap(Optional::stream).noneMatch(Mark::exact);
        return point.flatMap(Mark::value)
                .flatMap(value -> pair.flatMap(Mark::value).flatMap(bounds -> Prediction.of(value, bounds)))
                .or(() -> inWords ? Prediction.inWords(text) : Optional.empty());
    }

    /** The letter of the one option that the reply picks. */
    public Optional<String> choice(Choices choices) {
        return choices.bare(withoutLabel()).or(() -> withoutWorking(choices).soughtChoice(choices));
    }

    private Optional<String> soughtChoice(Choices choices) {
        Optional<Mark> found = mark();
        if (found.filter(Mark::exact).isPresent()) {
            return found.get().value().flatMap(choices::afterMark);
        }
        Optional<String> marked = found.map(mark -> text.substring(mark.end()));
        return correction(found)
                .flatMap(choices::chosenIn)
                .or(() -> marked.flatMap(choices::afterMark))
                .or(() -> marked.map(choices::leavesOpen).orElse(true) ? choices.inProse(text) : Optional.empty());
    }

    /** The letters that the reply picks where several options may be right, in the alphabet's order, as in "AC". */
    public Optional<String> choices() {
        return withoutWorking(Choices.ANY_LETTER).soughtChoices();
    }

    private Optional<String> soughtChoices() {
        return mark().flatMap(mark -> mark.exact() ? mark.value() : Optional.of(text.substring(mark.end())))
                .flatMap(SeveralChoices::afterMark)
                .or(() -> SeveralChoices.inProse(text));
    }

    private String withoutLabel() {
        return text.startsWith(LABEL) ? text.substring(LABEL.length()) : text;
    }

    /** A box that holds no option is a result of the working, and marks no choice. */
    private Extractor withoutWorking(Choices choices) {
        return boxed().flatMap(Mark::value)
                .filter(value ->
                        choices.leavesOpen(value) && choices.afterMark(value).isEmpty())
                .map(value -> new Extractor(BOX.matcher(text).replaceAll("{")))
                .orElse(this);
    }

    /** What follows the reply's last correction of itself, if no mark comes after that. */
    private Optional<String> correction(Optional<Mark> mark) {
        int from = Math.max(mark.map(Mark::end).orElse(0), text.length() - ReplyText.END_CHARS);
        return Cues.CORRECTS
                .matcher(outsideStrings)
                .region(from, text.length())
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> text.substring(found.start()));
    }

    /** All that follows a mark in prose, unless quotes or an object's braces bound its value. */
    private String following(Mark mark, String value) {
        String rest = text.substring(mark.end()).stripLeading();
        return rest.startsWith(value) && !rest.startsWith("}", value.length()) ? rest : value;
    }

    private Extractor listing() {
        return new Extractor(ReplyText.withBulletsJoined(text));
    }

    private <T> Optional<T> read(
            String[] keys, Function<String, Optional<T>> exactly, Function<String, Optional<T>> inProse) {
        Optional<Mark> mark = mark(keys);
        if (mark.isPresent()) {
            return mark.get().value().flatMap(mark.get().exact() ? exactly : inProse);
        }
        String line = ReplyText.lastLine(text);
        return Cues.REFUSES.matcher(line).find() ? Optional.empty() : inProse.apply(line);
    }

    /** A JSON key settles it. A marked line yields to a box or a statement that comes later. */
    private Optional<Mark> mark(String... keys) {
        Optional<Mark> keyed = Stream.concat(
                        Arrays.stream(keys).map(Pattern::quote).map(Extractor::keyPattern), ANSWER_KEYS.stream())
                .flatMap(key -> keyed(key).stream())
                .findFirst();
        if (keyed.filter(Mark::exact).isPresent()) {
            return keyed;
        }
        return Stream.of(keyed, boxed(), stated())
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(Mark::end))
                .or(() -> Values.soleField(text).map(value -> new Mark(text.length(), Optional.of(value), true)));
    }

    /** Looking ahead for the key spares the costly look behind at every other place. */
    private static Pattern keyPattern(String key) {
        return Pattern.compile("(?i)(?=" + key + ")" + WORD_START + "(?:" + key + ")([\"']?)\\s{0,8}:");
    }

    private Optional<Mark> keyed(String key) {
        return keyed(keyPattern(key));
    }

    private Optional<Mark> keyed(Pattern key) {
        return last(key)
                .map(found -> new Mark(
                        found.end(),
                        Values.after(text, found.end()),
                        !found.group(1).isEmpty()));
    }

    private Optional<Mark> boxed() {
        return last(BOX).map(this::box);
    }

    /** BizFinBench's own marks: {@code answer_boxed{…}}, or a key of that name. */
    private Optional<Mark> labelled(String label) {
        String name = label + "_boxed";
        Optional<Mark> box = last(Pattern.compile("(?i)" + name + " ?\\{")).map(this::box);
        return Stream.of(box, keyed(name)).flatMap(Optional::stream).max(Comparator.comparingInt(Mark::end));
    }

    private Optional<Mark> plainBox(boolean bracketed) {
        return PLAIN_BOX
                .matcher(outsideStrings)
                .results()
                .filter(found -> found.group(1).isEmpty() != bracketed)
                .reduce((earlier, later) -> later)
                .map(this::box);
    }

    private Mark box(MatchResult opening) {
        return new Mark(opening.end(), Values.within(text, opening.end() - 1), true);
    }

    private Optional<Mark> stated() {
        return last(STATEMENT)
                .map(found ->
                        new Mark(found.end(), Optional.of(CLAUSE_END.split(text.substring(found.end()), 2)[0]), false));
    }

    private Optional<MatchResult> last(Pattern pattern) {
        return pattern.matcher(outsideStrings).results().reduce((earlier, later) -> later);
    }

    /**
     * Where a reply says that its answer follows.
     *
     * @param value empty when it was cut off
     * @param exact whether JSON or a box bounds the value, so that it holds no prose
     */
    private record Mark(int end, Optional<String> value, boolean exact) {}
}
