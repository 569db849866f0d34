package dev.assay.suites.scorers;

import dev.assay.suites.scorers.Pick.Stance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A question's options, and the ways in which a reply picks one. A letter that is merely mentioned is not picked. */
public final class Choices {

    private static final Pattern OR_LETTER = Pattern.compile("(?:or|或(?: 者)?|还 是) (?:option |选 项 )?[a-z] ");
    private static final Pattern INLINE_LABEL = Pattern.compile("(?:([,;、和]| and) ?| )\\(?([A-Z])[.)] ?\\S");
    private static final Pattern DOUBT = Pattern.compile(
            "(?i)\\b(?:not|no|never|neither|none|or|cannot|unable|sorry|avoid|except|unlikely|whether|if|too|than)\\b|n't|[?不没无非或误]|避免");

    private static final Pattern ONLY_RIGHT = Pattern.compile("(?i)\\bonly\\b|唯一|只有");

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

    /** An option's letter and nothing else, which needs none of the rules for prose. */
    Optional<String> bare(String text) {
        return Optional.of(text).filter(texts::containsKey);
    }

    /** Reads what follows a mark such as "Answer:". A letter that stands first settles it. */
    Optional<String> afterMark(String marked) {
        String text = ReplyText.withoutLatex(ReplyText.ends(marked));
        return spelledOut(ReplyText.firstLine(text)).or(() -> {
            List<Pick> picks = Pick.in(text);
            if (picks.isEmpty() || !opens(picks.get(0), text) || picks.get(0).stance() == Stance.REJECTED) {
                return among(picks, text);
            }
            return isListing(picks, text) || choosesTwice(picks, text) ? Optional.empty() : letterOf(picks.get(0));
        });
    }

    /** Whether a mark is followed by neither a letter nor a doubt, as in "the answer is 4.2%". */
    boolean leavesOpen(String marked) {
        String line = ReplyText.firstLine(ReplyText.withoutLatex(ReplyText.ends(marked)));
        return Pick.in(line).isEmpty() && !DOUBT.matcher(line).find() && !line.matches(".*\\b[A-Z]{2,6}\\b.*");
    }

    /** Reads what follows a reply's correction of itself. Only an outright choice counts. */
    Optional<String> chosenIn(String correction) {
        return Pick.in(ReplyText.withoutLatex(correction)).stream()
                .filter(pick -> pick.stance() == Stance.CHOSEN)
                .reduce((earlier, later) -> later)
                .flatMap(this::letterOf);
    }

    /** Reads a reply that marks no answer. */
    Optional<String> inProse(String reply) {
        String text = ReplyText.withoutLatex(ReplyText.ends(reply));
        return among(Pick.in(text), text);
    }

    /** The order of evidence: the last conclusion that chooses, then picks that all agree, then an option's text, then the only one on offer. */
    private Optional<String> among(List<Pick> picks, String text) {
        int lastHeading =
                picks.stream().filter(Pick::heading).mapToInt(Pick::start).max().orElse(-1);
        int lastLine = text.lastIndexOf('\n');
        boolean listing = isListing(picks, text);
        List<Pick> conclusions = new ArrayList<>();
        List<Pick> said = new ArrayList<>();
        List<Pick> named = new ArrayList<>();
        List<Pick> offered = new ArrayList<>();
        for (Pick pick : picks) {
            // "The options to weigh are:" may lead into a list, whose first line is no choice.
            boolean listed = pick.heading() && pick.start() < lastHeading;
            boolean chosen = pick.stance() == Stance.CHOSEN && !listed;
            boolean opening = pick.heading()
                    && pick.start() == 0
                    && !listing
                    && letterOf(pick).isPresent()
                    && pick.stance() != Stance.REJECTED;
            boolean closing = pick.heading()
                    && pick.start() > lastLine
                    && !listing
                    && (pick.isAlone() || (spelledOut(pick.rest()).isPresent() && !followsHeading(picks)));
            if ((chosen && pick.concludes()) || (closing && pick.isAlone())) {
                conclusions.add(pick);
            } else if (chosen || opening || closing || pick.stance() == Stance.APPROVED) {
                said.add(pick);
            } else if (pick.stance() == Stance.NAMED && !listed && (pick.concludes() || pick.heading())) {
                named.add(pick);
            } else if (pick.stance() == Stance.OFFERED || (pick.stance() == Stance.NAMED && !listed)) {
                offered.add(pick);
            }
        }
        if (!conclusions.isEmpty()) {
            return letterOf(conclusions.get(conclusions.size() - 1));
        }
        return agreed(said)
                .or(() -> said.isEmpty() || !said.get(said.size() - 1).concludes()
                        ? Optional.empty()
                        : agreed(said.stream().filter(Pick::concludes).toList()))
                .or(() -> agreed(named))
                .or(() -> said.isEmpty() ? byText(text).or(() -> onlyOffer(offered, text)) : Optional.empty());
    }

    /** The one option that is spoken of with nothing against it, or the one that a conclusion speaks of. */
    private Optional<String> onlyOffer(List<Pick> offered, String text) {
        return Cues.REFUSES.matcher(ReplyText.lastLine(text)).find()
                ? Optional.empty()
                : agreed(offered)
                        .or(() ->
                                agreed(offered.stream().filter(Pick::concludes).toList()));
    }

    private Optional<String> agreed(List<Pick> picks) {
        List<Optional<String>> letters =
                picks.stream().map(this::letterOf).distinct().limit(2).toList();
        return letters.size() == 1 ? letters.get(0) : Optional.empty();
    }

    /** Empty when the pick is no option, is hedged, or is followed by another option's text. */
    private Optional<String> letterOf(Pick pick) {
        String letter = pick.letter();
        boolean stands =
                spelledOut(pick.rest()).map(other -> areAlike(letter, other)).orElse(!pick.hedged());
        return stands && texts.containsKey(letter) && !offersAnother(texts.get(letter), words(pick.rest()))
                ? Optional.of(letter)
                : Optional.empty();
    }

    /** Options in several parts may differ only in the order of their words, and a slip in copying one is no second pick. */
    private boolean areAlike(String letter, String other) {
        Function<String, Set<String>> words =
                each -> Set.copyOf(List.of(texts.getOrDefault(each, "").split(" ")));
        return words.apply(letter).equals(words.apply(other));
    }

    /** As in "A. Cautious or B. Bold", where the option's own text stands between its letter and the hedge. */
    private static boolean offersAnother(String option, String rest) {
        return rest.startsWith(option)
                && OR_LETTER.matcher(rest.substring(option.length())).lookingAt();
    }

    /** As in "with monthly payments it is D, and with quarterly ones it is F". */
    private static boolean choosesTwice(List<Pick> picks, String text) {
        return picks.size() > 1
                && picks.get(1).stance() == Stance.CHOSEN
                && !picks.get(1).letter().equals(picks.get(0).letter())
                && !text.substring(picks.get(0).start(), picks.get(1).start()).matches("(?s).*(?:[.!?] |[。\\n]).*");
    }

    private static boolean opens(Pick pick, String text) {
        return pick.start() < 7 && text.substring(0, pick.start()).matches("[#>. ]*+");
    }

    private static boolean followsHeading(List<Pick> picks) {
        return picks.stream().filter(Pick::heading).count() > 1;
    }

    /** Whether the text opens by going through options in their order, so that its first letter is only a heading. */
    private static boolean isListing(List<Pick> picks, String text) {
        if (picks.isEmpty() || !opens(picks.get(0), text) || picks.get(0).isAlone()) {
            return false;
        }
        char first = picks.get(0).letter().charAt(0);
        int secondLine = text.indexOf('\n') + 1;
        return INLINE_LABEL
                        .matcher(picks.get(0).rest())
                        .results()
                        .anyMatch(label -> label.group(2).charAt(0) == first + 1
                                || ((label.group(1) != null || label.group().matches(".*\\p{IsHan}"))
                                        && label.group(2).charAt(0) > first))
                || picks.stream()
                        .skip(1)
                        .filter(Pick::heading)
                        .limit(1)
                        .anyMatch(next -> next.letter().charAt(0) == first + 1
                                || (next.letter().charAt(0) > first
                                        && next.start() == secondLine
                                        && next.letter().charAt(0) <= 'J'));
    }

    /** A short reply may give an option's text, and so may a longer one's conclusion. */
    private Optional<String> byText(String text) {
        List<String> sentences = Sentences.of(text);
        String last = sentences.isEmpty() ? "" : sentences.get(sentences.size() - 1);
        Optional<String> whole = text.contains("\n")
                ? Optional.empty()
                : spelledOut(text).or(() -> named(text)).or(() -> byFigure(text));
        return whole.or(() ->
                Cues.CONCLUDES.matcher(last).find() || ONLY_RIGHT.matcher(last).find()
                        ? named(last)
                        : Optional.empty());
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
