package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A quantity with the part that it plays in its sentence.
 *
 * @param before the text back to the quantity before it
 * @param after the text up to the next one
 */
record Mention(Quantity quantity, String spelling, String before, String after, Set<Role> roles) {

    enum Role {
        /** Something "is" it. */
        STATED,
        /** A calculation gives it. */
        RESULT,
        /** A calculation uses it. */
        OPERAND,
        /** It follows a word such as "therefore". */
        CONCLUDED,
        /** It is in brackets. */
        BRACKETED,
        /** It is in a clause that explains or compares. */
        BACKGROUND,
        /** It follows "not", or a refusal. */
        DENIED
    }

    private static final int REACH = 72;

    private static final Pattern STATED = ending("(?:" + Cues.IS
            + "|\\||\\b(?:\\w{3,12}ed|fell|rose|grew) by|(?:增[长加]|减少|[上下][升降涨跌])了?) ?:? ?" + Cues.ROUGHLY
            + "(?:(?:net )?(?:loss|gain|profit|increase|decrease|decline|total) of " + Cues.ROUGHLY + ")?\\(?");
    private static final Pattern RESULT =
            ending("(?:[=≈]|\\b(?:giv(?:es?|ing)|yield(?:s|ing)|gets?|leav(?:es|ing)|result(?:s|ing) in|arrive at"
                    + "|(?:add|sum|averag)\\w{0,3} (?:up |out )?to|for a total of|in total,?)"
                    + "(?: us| you)?(?: [\\w& ]{1,40} of)?|得到?|得出|合计|[共总]计|[一总]共|平均)[为是有]?:? ?" + Cues.ROUGHLY
                    + "\\(?");
    private static final Pattern DENIED = ending("(?:\\bnot|n't|rather than|instead of|不是|不为|不等于|并非|而非|≠) ?");
    private static final Pattern COMPARED =
            ending("(?:\\b(?:from|out of|than|per|every|each|above|below)(?: its| the| their| last year's)?|[从由]) ?"
                    + Cues.ROUGHLY);

    private static final String SIGNS = "[*×÷/^+√π]|\\\\(?:ln|log|pi)";
    private static final Pattern JOINS = Pattern.compile(
            "[)\\]$ ]*+(?:" + SIGNS + "|[-x]|(?:divided|multiplied) by|times|plus|minus|[除乘]以|[加减][上去]?)[(\\[$ ]*+|:");
    private static final Pattern OPERATOR_BEFORE =
            ending("(?:" + SIGNS + "|\\) ?-| x |(?:divid|multipl)\\w{1,5} by|[除乘]以)[(\\[ ]*");
    private static final Pattern OPERATOR_AFTER =
            Pattern.compile("[)\\] ]*+(?:[*×÷^√π]|\\\\pi|\\+ |/(?! ?[a-z\\p{IsHan}])|[-x] ?\\()");

    /** Where a sentence turns from one part to another. */
    private static final Pattern TURN = Pattern.compile("(?i)(?<![a-z](?=[a-z]))(?:(?<concludes>" + Cues.THEREFORE
            + "|\\b(?:(?:which|this|^that) (?:gives|yields|leaves|results|averages|adds|comes|works)|giving|yielding|leaving|resulting in|for a total)\\b)"
            + "|(?<refuses>" + Cues.CANNOT + ")"
            + "|(?<resumes>\\b(?:but|however)\\b|, (?:is|was|are|were)\\b|但|不过)"
            + "|(?<explains>\\b(?:which|because|since|while|whereas|(?:al)?though|^as|when|if|given|after|compared|versus|vs|meaning|means"
            + "|indicating|representing|reflecting|includ(?:es|ing)|excluding|consist(?:s|ing)|compris(?:es|ing)|assuming|based on|according to"
            + "|(?:up|down) from|with)\\b|, (?:an? (?:increase|decrease)|up|down|calculated|computed|as)\\b|因为|由于|其中|相比|折合|,(?:同比|环比|较|比))"
            + "|(?<pause>[,;]))");

    private static final String FALL = "(?:loss|deficit|decrease|decline|drop|fall|reduction|contraction|shortfall)";
    private static final Pattern FALL_BEFORE = ending("(?:(?<!and |or |stop[ -])\\b" + FALL
            + "(?: (?:attributable|for|in|from|before|per) [\\w' ]{1,36})?(?: of| was| is|:)|\\bnegative [a-z ]{1,24} of"
            + "|\\b(?:(?:decreas|declin|dropp|contract|reduc)ed|fell|fallen|shrank|down|lost)(?: by)?"
            + "|(?:亏损|下降|下跌|下滑|减少|降低|负增长)[了为约]{0,2}) ?" + Cues.ROUGHLY);
    private static final Pattern FALL_AFTER = Pattern.compile(" \\(?(?:an? |net )?" + FALL + "\\b");

    /** Each role is read from the text between two quantities, so a sentence is passed over a fixed number of times. */
    static List<Mention> in(String sentence) {
        List<Quantity> quantities = Quantities.in(sentence);
        List<Mention> mentions = new ArrayList<>();
        Clause clause = new Clause();
        for (int at = 0; at < quantities.size(); at++) {
            Quantity quantity = quantities.get(at);
            String before =
                    sentence.substring(at == 0 ? 0 : quantities.get(at - 1).end(), quantity.start());
            String after = sentence.substring(
                    quantity.end(),
                    at + 1 == quantities.size()
                            ? sentence.length()
                            : quantities.get(at + 1).start());
            Set<Role> roles = clause.after(before);
            mark(roles, Role.STATED, ends(before, STATED));
            mark(roles, Role.RESULT, ends(before, RESULT));
            mark(roles, Role.DENIED, ends(before, DENIED));
            mark(roles, Role.BACKGROUND, ends(before, COMPARED));
            mark(
                    roles,
                    Role.OPERAND,
                    ends(before, OPERATOR_BEFORE)
                            || OPERATOR_AFTER.matcher(after).lookingAt());
            if (at > 0
                    && JOINS.matcher(before).matches()
                    && !(quantities.get(at - 1).nameLike() && before.matches(" - |:"))) {
                roles.add(Role.OPERAND);
                mentions.get(at - 1).roles().add(Role.OPERAND);
            }
            Mention mention =
                    new Mention(quantity, sentence.substring(quantity.start(), quantity.end()), before, after, roles);
            clause.hasMainFigure |= !mention.isName() && !mention.is(Role.BACKGROUND) && !mention.is(Role.BRACKETED);
            mentions.add(mention);
        }
        return mentions;
    }

    boolean is(Role role) {
        return roles.contains(role);
    }

    /** A year or a name, unless something is said to be it. */
    boolean isName() {
        return quantity.nameLike()
                && (!(is(Role.STATED) || is(Role.RESULT)) || after.startsWith(":") || after.startsWith("'"));
    }

    /** With the sign that its words give it, as in "a loss of $8". */
    Optional<Amount> amount() {
        boolean falls = ends(before, FALL_BEFORE) || FALL_AFTER.matcher(after).lookingAt();
        return quantity.amount()
                .map(amount -> falls && amount.figure().signum() > 0
                        ? new Amount(amount.figure().negate(), amount.unit(), true)
                        : amount);
    }

    static Pattern ending(String words) {
        return Pattern.compile("(?i)" + words + "$");
    }

    static boolean ends(String text, Pattern ending) {
        return ending.matcher(text)
                .region(Math.max(0, text.length() - REACH), text.length())
                .useTransparentBounds(true)
                .find();
    }

    private static void mark(Set<Role> roles, Role role, boolean holds) {
        if (holds) {
            roles.add(role);
        }
    }

    /** The clause that a sentence has reached. */
    private static final class Clause {
        private int depth;
        private boolean background;
        private boolean refused;
        private boolean concluded;
        private boolean hasMainFigure;

        /** A clause that explains runs to the end of the sentence, or to its comma if the main figure is yet to come. A refusal within it ends at the comma. */
        Set<Role> after(String words) {
            words.chars().forEach(c -> depth = Math.max(0, depth + (c == '(' ? 1 : c == ')' ? -1 : 0)));
            for (Matcher turn = TURN.matcher(words); turn.find(); ) {
                if (turn.group("refuses") != null) {
                    refused = true;
                } else if (turn.group("explains") != null) {
                    background = true;
                } else if (turn.group("pause") != null) {
                    refused &= !background;
                    background &= hasMainFigure;
                } else {
                    concluded |= turn.group("concludes") != null;
                    background = false;
                    refused = false;
                }
            }
            Set<Role> roles = EnumSet.noneOf(Role.class);
            mark(roles, Role.BRACKETED, depth > 0);
            mark(roles, Role.BACKGROUND, background);
            mark(roles, Role.DENIED, refused);
            mark(roles, Role.CONCLUDED, concluded);
            return roles;
        }
    }
}
