package dev.assay.suites.scorers;

import static dev.assay.suites.scorers.Mention.Role.BACKGROUND;
import static dev.assay.suites.scorers.Mention.Role.BRACKETED;
import static dev.assay.suites.scorers.Mention.Role.CONCLUDED;
import static dev.assay.suites.scorers.Mention.Role.DENIED;
import static dev.assay.suites.scorers.Mention.Role.OPERAND;
import static dev.assay.suites.scorers.Mention.Role.RESULT;
import static dev.assay.suites.scorers.Mention.Role.STATED;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The one figure that a sentence puts forward.
 *
 * @param amount empty when the sentence hedges, or concludes with several figures
 * @param terms how many of the question's terms the sentence uses
 * @param direct whether it says the question back, or is a figure and no more
 * @param named whether the very thing that was asked for is said to be the figure
 * @param carriesOn whether it works the figure out or refers back, and so brings in no subject of its own
 * @param stated whether something is said to be the figure, which is not just mentioned on the way
 * @param inUnit whether it is in the unit that the question names
 * @param suited whether it is the kind of figure that was asked for
 * @param beside whether it is about another year, or only repeats a figure of the question
 * @param remark whether it opens as a note, a comparison or a check does
 */
record Statement(
        Optional<Amount> amount,
        Kind kind,
        int terms,
        boolean direct,
        boolean named,
        boolean carriesOn,
        boolean stated,
        boolean inUnit,
        boolean suited,
        boolean beside,
        boolean remark) {

    enum Kind {
        PLAIN,
        CALCULATED,
        CONCLUSION
    }

    private static final Pattern REMARK =
            Pattern.compile("(?i)\\(?(?:(?:please )?note\\b|it(?:'s| is| should be) (?:also )?(?:worth|important|noted)"
                    + "|(?:for|by|in) (?:comparison|context|reference|contrast)|compar(?:ed|ing)|(?:to )?(?:double-)?(?:check|verif)|keep in mind"
                    + "|if (?!(?:we|you) (?:round|convert|divide|add|subtract))|in other words|alternatively|additionally|in addition|also\\b|(?:this|that|which) (?:means|indicates|suggests|implies|compares)"
                    + "|注[:意]|需要?注意|值得注意|相比|作为(?:对比|参考)|验[证算]|如果|若|换言之|此外|另外|这(?:意味|说明|表明))");

    /** These go on from an answer, unless they work one out. */
    private static final Pattern FOLLOWS_ON =
            Pattern.compile("(?i)(?:this|that|these|it|however|but)\\b|这|该(?:数|值)|其中|但|不过");

    private static final Pattern ALONE = Pattern.compile("(?:A: ?)?" + Cues.ROUGHLY);
    private static final Pattern ROUNDS = Pattern.compile("(?i)\\bround(?:ed|ing|s)\\b|保留|四舍五入");
    private static final Pattern APPROXIMATES = Pattern.compile("(?i)round|about|approx|roughly|[约≈]");
    private static final Pattern OR = Pattern.compile(
            "(?i)([^,;(]{0,30}?)[,;( ]{0,3}(?:\\b(?:or|maybe|perhaps|possibly|otherwise)\\b|或|也许|也可能|还是)");
    private static final Pattern RANGE = Pattern.compile(" ?(?:~|to|至|到) ?");
    private static final Pattern BETWEEN = Mention.ending("(?:\\bbetween|rang\\w{1,3} from|介于) ?");
    private static final Pattern FROM = Mention.ending("(?:\\bfrom|[从由]) ?");
    private static final Pattern CHANGE_OF =
            Mention.ending("(?:\\b(?:(?:increase|decrease|change|rise|decline) of|by) |[加长少降升]了?)" + Cues.ROUGHLY);
    private static final Pattern VALUE_OF = Mention.ending("\\bof " + Cues.ROUGHLY);
    private static final Pattern REFERS_BACK = Pattern.compile(
            "(?i)\\b(?:answer|(?:the|final) (?:result|figure|value|amount|total)|(?:it|this|that)(?:'s| is| was| would| should| comes)|actually|wait)\\b|答|结果");
    private static final Pattern RESPECTIVELY = Pattern.compile("respectively|分别");
    private static final Pattern BREAK = Pattern.compile("[,;](?! " + Quantities.YEAR + ")| and | while |和");

    /** Empty when the sentence has no figure of its own, or lists several. */
    static Optional<Statement> of(String sentence, List<Mention> mentions, Topic topic, boolean last) {
        boolean alone = mentions.size() == 1
                && ALONE.matcher(mentions.get(0).before()).matches()
                && mentions.get(0).after().matches("[\\]\"'$]?(?: ?\\p{L}{1,12})?[.。]?");
        Choice choice = new Choice(mentions);
        choice.keep(at -> !mentions.get(at).is(DENIED) && !mentions.get(at).is(OPERAND));
        choice.keep(at ->
                !mentions.get(at).isName() || (alone && mentions.get(at).after().length() < 2));
        if (choice.left.isEmpty()) {
            return Optional.empty();
        }
        choice.prefer(at -> topic.isSuitedBy(mentions.get(at).quantity()));
        choice.prefer(at -> !mentions.get(at).is(BRACKETED));
        if (choice.left.size() > 1 && topic.asked().wantsChange()) {
            choice.prefer(at -> Mention.ends(mentions.get(at).before(), CHANGE_OF));
        }
        int ofYear = choice.respective(sentence, topic);
        choice.prefer(at -> at == ofYear);
        choice.prefer(at -> !topic.isOtherYear(choice.ownWords(at)));
        if (choice.left.size() > 1 && choice.left.stream().anyMatch(at -> choice.isNamed(at, topic))) {
            choice.prefer(at -> topic.isTouchedIn(choice.ownWords(at)) || choice.carriesOn(at));
        }
        choice.prefer(at -> !mentions.get(at).is(BACKGROUND));
        choice.prefer(at -> mentions.get(at).is(CONCLUDED));
        int result =
                choice.left.stream().filter(at -> mentions.get(at).is(RESULT)).reduce(-1, Math::max);
        choice.prefer(at -> at == result);
        choice.prefer(at -> mentions.get(at).is(STATED));
        choice.prefer(at -> !isGiven(mentions.get(at), topic));
        choice.prefer(at -> topic.asked().unit().isFraction()
                && mentions.get(at).quantity().unit().isFraction());
        int most = choice.left.stream()
                .map(at -> topic.termsUsedIn(choice.ownWords(at)))
                .reduce(0, Math::max);
        choice.prefer(at -> topic.termsUsedIn(choice.ownWords(at)) == most);

        int at = choice.left.get(0);
        Mention chosen = mentions.get(at);
        boolean rounds = ROUNDS.matcher(sentence).find();
        Kind kind = chosen.is(CONCLUDED) || rounds || (alone && last)
                ? Kind.CONCLUSION
                : chosen.is(RESULT) ? Kind.CALCULATED : Kind.PLAIN;
        boolean hedged = choice.isHedged(at - 1) || choice.isHedged(at);
        boolean several = choice.left.stream()
                .map(other -> mentions.get(other).quantity())
                .anyMatch(other -> isRival(chosen.quantity(), other));
        if (several && !hedged && kind != Kind.CONCLUSION) {
            return Optional.empty();
        }
        int terms = alone ? topic.terms().size() + 1 : topic.termsUsedIn(sentence);
        Mention form = bestForm(mentions, at, topic, rounds || topic.wantsRounding());
        boolean named = choice.isNamed(at, topic);
        boolean stated = alone || named || chosen.is(STATED) || chosen.is(RESULT);
        return Optional.of(new Statement(
                hedged || several ? Optional.empty() : form.amount(),
                kind,
                terms,
                named || (terms > 0 && 2 * terms >= topic.terms().size()),
                named,
                alone || rounds || choice.carriesOn(at),
                stated,
                topic.asked().isUnitOf(form.quantity(), sentence),
                topic.isSuitedBy(chosen.quantity()),
                kind != Kind.CONCLUSION
                        && (topic.isOtherYear(sentence)
                                || (at != ofYear && topic.isOtherYear(choice.ownWords(at)))
                                || (kind == Kind.PLAIN && !alone && isGiven(chosen, topic))),
                REMARK.matcher(sentence).lookingAt()
                        || (chosen.is(BACKGROUND) && !stated)
                        || (kind == Kind.PLAIN && FOLLOWS_ON.matcher(sentence).lookingAt())));
    }

    /** Whether two figures next to each other are one value in two forms, as in "0.54 or 54%". */
    static boolean isOneValue(Mention first, Mention second) {
        Quantity one = first.quantity();
        Quantity other = second.quantity();
        return one.restates(other)
                && (one.unit() != other.unit()
                        || one.amount().equals(other.amount())
                        || APPROXIMATES
                                .matcher(second.before() + second.after())
                                .find());
    }

    /** Of the forms in which a value is given: that in the question's unit, or the rounded one, or else the first. */
    private static Mention bestForm(List<Mention> mentions, int at, Topic topic, boolean rounding) {
        Mention best = mentions.get(at);
        for (int next = at + 1; next < mentions.size(); next++) {
            if (!isOneValue(mentions.get(at), mentions.get(next)) && !converts(best, mentions.get(next))) {
                break;
            }
            Unit unit = mentions.get(next).quantity().unit();
            boolean better = unit == best.quantity().unit()
                    ? rounding
                    : unit == topic.asked().unit() && unit != Unit.ONE;
            best = better && best.amount().equals(best.quantity().amount()) ? mentions.get(next) : best;
        }
        return best;
    }

    /** A figure that is copied from a table often comes without its unit, and one that is converted may slip a place. */
    private static boolean converts(Mention copied, Mention scaled) {
        return copied.quantity().unit() != scaled.quantity().unit()
                && scaled.quantity().unit().isScale()
                && copied.amount()
                        .flatMap(from -> scaled.amount().filter(from::rescales))
                        .isPresent();
    }

    /** A sum of money and a percentage, or either and a count, answer different questions. */
    private static boolean isRival(Quantity one, Quantity other) {
        return one.isSum() == other.isSum()
                && one.unit().isFraction() == other.unit().isFraction()
                && !one.equals(other)
                && !one.restates(other);
    }

    private static boolean isGiven(Mention mention, Topic topic) {
        return mention.quantity()
                .amount()
                .filter(amount -> topic.givens().contains(amount.figure()))
                .isPresent();
    }

    /** The places of the mentions that may yet be the sentence's figure. */
    private static final class Choice {
        private final List<Mention> mentions;
        private List<Integer> left;

        Choice(List<Mention> mentions) {
            this.mentions = mentions;
            this.left = IntStream.range(0, mentions.size()).boxed().toList();
        }

        void keep(IntPredicate test) {
            left = left.stream().filter(test::test).toList();
        }

        /** Keeps those that pass, unless none does. */
        void prefer(IntPredicate test) {
            List<Integer> all = left;
            if (all.size() > 1) {
                keep(test);
                left = left.isEmpty() ? all : left;
            }
        }

        /** Of figures that are listed year by year, the place of the one whose year was asked for, or -1. */
        int respective(String sentence, Topic topic) {
            if (!RESPECTIVELY.matcher(sentence).find()) {
                return -1;
            }
            List<String> years = Topic.yearsIn(sentence);
            List<String> wanted = years.stream().filter(topic.years()::contains).toList();
            return years.size() == left.size() && wanted.size() == 1 ? left.get(years.indexOf(wanted.get(0))) : -1;
        }

        boolean isNamed(int at, Topic topic) {
            Mention mention = mentions.get(at);
            return topic.isNamedIn(ownWords(at)) && (mention.is(STATED) || Mention.ends(mention.before(), VALUE_OF));
        }

        boolean carriesOn(int at) {
            return mentions.get(at).is(RESULT)
                    || REFERS_BACK.matcher(ownWords(at)).find();
        }

        /** The words around a figure, years included, up to where they turn to another figure. */
        String ownWords(int at) {
            StringBuilder before = new StringBuilder(mentions.get(at).before());
            int first = at;
            for (; first > 0 && at - first < 4 && mentions.get(first - 1).isName(); first--) {
                before.insert(
                        0,
                        mentions.get(first - 1).before()
                                + mentions.get(first - 1).spelling());
            }
            Matcher turn = BREAK.matcher(before);
            String own = first > 0 && turn.find() ? before.substring(turn.end()) : before.toString();
            boolean dated = at + 1 < mentions.size() && mentions.get(at + 1).isName();
            return own + " "
                    + BREAK.split(
                                    mentions.get(at).after()
                                            + (dated ? mentions.get(at + 1).spelling() : ""),
                                    2)[0];
        }

        /** Whether the mention at this place and the next are offered as alternatives, or as the ends of a range. */
        boolean isHedged(int at) {
            if (at < 0 || at + 1 >= mentions.size()) {
                return false;
            }
            Mention first = mentions.get(at);
            Mention second = mentions.get(at + 1);
            if (Mention.ends(first.before(), BETWEEN)
                    || (RANGE.matcher(second.before()).matches()
                            && !Mention.ends(first.before(), FROM)
                            && !(first.quantity().unit().isFraction()
                                    && second.quantity().isSum()))) {
                return !first.isName() || !second.isName();
            }
            Matcher or = OR.matcher(second.before());
            if (!or.lookingAt() || first.isName() || isOneValue(first, second)) {
                return false;
            }
            // "$120 a year, or $10 a month" and "$25 million, or 39% of sales" measure one thing in two ways.
            String counted = or.group(1).strip();
            boolean otherMeasure = !counted.isEmpty()
                    && !counted.matches("(?i).*\\b(?:if|depending|but)\\b.*")
                    && second.after().matches(" ?\\p{L}.*")
                    && !second.after().strip().startsWith(counted);
            boolean share = first.quantity().isSum() != second.quantity().isSum()
                    && first.quantity().unit().isFraction()
                            != second.quantity().unit().isFraction();
            return !otherMeasure && !share;
        }
    }
}
