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
    private static final List<String> ANSWER_KEYS =
            List.of("(?:final_?)?answer(?: is| would be)?", "答案(?:是|为)?", "排序结果", "result");
    private static final String WORD_START = "(?<![A-Za-z0-9_不非])(?<!wrong |incorrect |tempting |错误|错误的)";
    private static final Pattern BOX = Pattern.compile("\\\\(?:boxed|fbox) ?\\{");

    private static final Pattern PLAIN_BOX = Pattern.compile(BOX.pattern() + "(?=[{ ]{0,4}(?:\\\\left)?(\\[?))");

    /** Counts only when a value follows at once: "the answer is rounded to 2 places" states none. */
    private static final Pattern STATEMENT = Pattern.compile(WORD_START
            + "(?i:answer (?:is|should be|must be)|答案(?:应该|应当|应|就)?[是为选])\\s{0,4}"
            + "(?=(?i:about|approximately|roughly|option|约|选项)?[ \"'(\\[$¥€£+-]{0,4}"
            + "(?:\\.?\\d|[A-Z](?![A-Za-z])|[a-z](?:[.)]|$)))");

    private static final Pattern OBJECT_LIST = Pattern.compile("\\[\\s*+\\{");
    private static final String[] NO_KEYS = {};

    private static final Pattern CLAUSE_END = Pattern.compile("\\n|[.!;]\\s|。| because | since |因为");
    private static final Pattern REFUSAL =
            Pattern.compile("(?i)sorry|cannot|can't|unable to|don't know|do not know|抱歉|无法|不知道");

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

    public Optional<Amount> number(String... keys) {
        return read(keys, Numbers::in, Numbers::inProse);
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

    /** A predicted value with its interval, each in a box of its own or after a key. Both are required. */
    public Optional<Prediction> prediction() {
        Optional<Mark> point = labelled("answer").or(() -> plainBox(false)).or(this::mark);
        Optional<Mark> pair = labelled("interval").or(() -> plainBox(true)).or(() -> keyed("interval|区间"));
        return point.flatMap(Mark::value)
                .flatMap(value -> pair.flatMap(Mark::value).flatMap(bounds -> Prediction.of(value, bounds)));
    }

    /** The letter of the one option that the reply picks. */
    public Optional<String> choice(Choices choices) {
        Optional<Mark> found = mark();
        if (found.isEmpty()) {
            return choices.inProse(text);
        }
        Mark mark = found.get();
        return mark.value().flatMap(value -> choices.afterMark(mark.exact() ? value : text.substring(mark.end())));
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
        return REFUSAL.matcher(line).find() ? Optional.empty() : inProse.apply(line);
    }

    /** A JSON key settles it. A marked line yields to a box or a statement that comes later. */
    private Optional<Mark> mark(String... keys) {
        Optional<Mark> keyed = Stream.concat(Arrays.stream(keys).map(Pattern::quote), ANSWER_KEYS.stream())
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

    private Optional<Mark> keyed(String key) {
        // Looking ahead for the key spares the costly look behind at every other place.
        return last(Pattern.compile("(?i)(?=" + key + ")" + WORD_START + "(?:" + key + ")([\"']?)\\s{0,8}:"))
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
        String name = label + "\\\\?_boxed";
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
