package dev.assay.suites.scorers;

import dev.assay.suites.scorers.Mention.Role;
import dev.assay.suites.scorers.Statement.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** Reads the one number that a piece of normalised text gives as its answer. */
final class Numbers {
    /** GSM8K's calculator notes, and the stars of italics. */
    private static final Pattern NOISE =
            Pattern.compile("<<[^<>\\n]{0,80}+>>|(?<![\\w)%])\\*(?=[^\\s*])|(?<=\\S)\\*(?=[.,]?(?:\\s|$))");

    private static final Pattern EXAMPLE =
            Pattern.compile("(?i)\\b(?:for (?:example|instance)|hypothetical|suppose|let's say|illustrat)|例如|举例|假如");
    private static final Pattern BULLET_OR_MINUS = Pattern.compile("- \\p{Sc}?\\d[^=≈]*+");
    private static final Pattern NAME_FOLLOWS =
            Mention.ending("(?:^|\\b(?:for|of|on|the|about|from|by|to|with|and|that|its|see|'s) )");
    private static final Pattern OPENS_WITH_FIGURE = Pattern.compile("[( ]*+" + Cues.ROUGHLY);

    private static final Pattern BARE = Pattern.compile("-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,18})?");
    private static final Pattern ZERO = Pattern.compile("(?=zero)(?<=\\b(?:is|are|was|were|be) )zero(?=[.,]|$)");

    private Numbers() {}

    /** A value that JSON or a box bounds. It may be an equation, but two different numbers are no answer. */
    static Optional<Amount> in(String value) {
        List<Mention> all = Mention.in(prose(value).replace('\n', ' '));
        int result = 0;
        for (int at = 0; at < all.size(); at++) {
            boolean explains =
                    all.get(at).is(Role.BRACKETED) && !all.get(result).is(Role.BRACKETED);
            result = all.get(at).before().matches("(?s).*[=≈].*") && !explains ? at : result;
        }
        List<Mention> said = all.subList(result, all.size()).stream()
                .filter(mention -> !mention.is(Role.DENIED))
                .toList();
        List<Mention> own = said.stream()
                .filter(mention -> !mention.isName())
                .filter(mention ->
                        !mention.is(Role.BRACKETED) || !(mention.is(Role.OPERAND) || mention.is(Role.RESULT)))
                .toList();
        List<Mention> figures = own.isEmpty() ? said : own;
        return figures.stream()
                .findFirst()
                .filter(first ->
                        figures.stream().allMatch(each -> !each.is(Role.OPERAND) && Statement.isOneValue(first, each)))
                .flatMap(Mention::amount);
    }

    /** What follows a mark such as "Answer:". A figure that stands first settles it. */
    static Optional<Amount> afterMark(String marked, Asked asked) {
        String text = prose(marked);
        List<String> sentences = Sentences.of(text);
        if (!sentences.isEmpty()) {
            List<Mention> mentions = Mention.in(sentences.get(0));
            if (!mentions.isEmpty()
                    && OPENS_WITH_FIGURE.matcher(mentions.get(0).before()).matches()) {
                String stated = BULLET_OR_MINUS.matcher(sentences.get(0)).matches() ? "" : "is " + sentences.get(0);
                Mention first = mentions.get(0);
                boolean bracketed =
                        first.before().contains("(") && first.after().startsWith(")");
                return among(
                                List.of(
                                        bracketed
                                                ? stated.replaceFirst("\\(", "").replaceFirst("\\)", "")
                                                : stated),
                                asked)
                        .or(() -> first.is(Role.OPERAND) ? among(sentences, asked) : Optional.empty());
            }
        }
        return among(sentences, asked);
    }

    /** A reply that marks no answer. */
    static Optional<Amount> inProse(String reply, Asked asked) {
        return among(Sentences.of(prose(reply)), asked);
    }

    /** Digits and nothing else, as most golds and many replies are. They need none of the rules for prose. */
    static Optional<Amount> bare(String text) {
        return BARE.matcher(text).matches() ? Optional.of(new Amount(new BigDecimal(text))) : Optional.empty();
    }

    private static String prose(String text) {
        return ZERO.matcher(plain(ReplyText.ends(text))).replaceAll("0");
    }

    static String plain(String text) {
        return ReplyText.withoutLatex(NOISE.matcher(text).replaceAll(""));
    }

    private static Optional<Amount> among(List<String> sentences, Asked asked) {
        Topic topic = Topic.of(asked);
        Statement best = null;
        boolean opens = false;
        boolean refused = false;
        boolean refusedSince = false;
        Set<BigDecimal> usedSince = new HashSet<>();
        List<Mention> names = new ArrayList<>();
        for (int at = 0; at < sentences.size(); at++) {
            String sentence = sentences.get(at);
            if (refused && EXAMPLE.matcher(sentence).find()) {
                break;
            }
            List<Mention> mentions = BULLET_OR_MINUS.matcher(sentence).matches() ? List.of() : Mention.in(sentence);
            mentions.stream().filter(Mention::isName).forEach(names::add);
            mentions.stream()
                    .filter(mention -> mention.is(Role.OPERAND))
                    .flatMap(mention -> mention.quantity().amount().stream())
                    .forEach(operand -> usedSince.add(operand.figure().abs()));
            refused |= Cues.LACKING.matcher(sentence).find();
            refusedSince |= Cues.REFUSES.matcher(sentence).find();
            Statement next = Statement.of(sentence, mentions, topic, at == sentences.size() - 1)
                    .orElse(null);
            if (next != null && (best == null || outranks(next, best, isInput(best, usedSince), opens))) {
                best = next;
                opens = at == 0;
                refusedSince = false;
                usedSince.clear();
            } else if (next != null && next.stated() && !next.remark()) {
                // The opening was then the first of several inputs, and no answer that the rest explains.
                opens = false;
            }
        }
        if (best == null) {
            return refused ? Optional.empty() : loneName(names, asked);
        }
        boolean unfinished = isInput(best, usedSince) && !best.direct() && best.kind() != Kind.CONCLUSION;
        return unfinished || (refused && !outlivesRefusal(best, refusedSince && !opens, topic))
                ? Optional.empty()
                : best.amount();
    }

    /**
     * The order of evidence among sentences.
     *
     * @param input whether a calculation has since used the earlier one's figure
     * @param opens whether the earlier one is the reply's first sentence
     */
    private static boolean outranks(Statement later, Statement earlier, boolean input, boolean opens) {
        boolean settled = earlier.direct() || earlier.kind() == Kind.CONCLUSION;
        if (later.suited() != earlier.suited()) {
            return later.suited() || (later.kind() == Kind.CONCLUSION && later.direct() && !later.remark());
        }
        if (later.inUnit() != earlier.inUnit()
                && are(later, earlier, (one, other) -> one.rescales(other) || one.restates(other))) {
            return later.inUnit();
        }
        if (later.beside() != earlier.beside() && !input) {
            return earlier.beside();
        }
        if (later.remark()) {
            return !settled && (input || (earlier.kind() == Kind.PLAIN && later.direct()));
        }
        boolean showsWorking =
                earlier.kind() != Kind.CALCULATED && earlier.stated() && are(later, earlier, Amount::restates);
        boolean lessToThePoint = earlier.terms() > later.terms();
        if (input) {
            return true;
        }
        if (earlier.named() && !later.direct() && !later.carriesOn()) {
            return false;
        }
        return switch (later.kind()) {
            case CONCLUSION -> later.stated() || !(earlier.direct() && earlier.stated() && later.terms() == 0);
            case CALCULATED -> !(settled && lessToThePoint) && !showsWorking;
            case PLAIN ->
                switch (earlier.kind()) {
                    case CONCLUSION -> later.direct() && later.stated() && later.terms() > earlier.terms();
                    case CALCULATED -> !lessToThePoint && (later.stated() || (later.direct() && !earlier.direct()));
                    case PLAIN -> later.terms() > earlier.terms() || !(lessToThePoint || opens || earlier.direct());
                };
        };
    }

    /** A reply that says it can't answer may still name figures. Only one that it offers for the question counts. */
    private static boolean outlivesRefusal(Statement statement, boolean refusedAfter, Topic topic) {
        if (!statement.suited() || statement.beside()) {
            return false;
        }
        return statement.direct()
                || statement.kind() == Kind.CONCLUSION
                || (statement.kind() == Kind.CALCULATED && statement.terms() > 0)
                || (!refusedAfter
                        && (statement.kind() == Kind.CALCULATED
                                || statement.terms() > 0
                                || (statement.stated() && (statement.inUnit() || statement.carriesOn()))
                                || topic.terms().isEmpty()));
    }

    /** With no other figure, "It was founded in 1998" gives one. "See the report for 1998" does not. */
    private static Optional<Amount> loneName(List<Mention> names, Asked asked) {
        return names.stream()
                .filter(name -> names.size() == 1
                        && !Mention.ends(name.before(), NAME_FOLLOWS)
                        && !name.after().startsWith("'")
                        && !asked.request().contains(name.spelling()))
                .findFirst()
                .flatMap(Mention::amount);
    }

    private static boolean isInput(Statement statement, Set<BigDecimal> operands) {
        return statement
                .amount()
                .filter(amount -> operands.contains(amount.figure().abs()))
                .isPresent();
    }

    private static boolean are(Statement one, Statement other, BiPredicate<Amount, Amount> related) {
        return one.amount().isPresent()
                && other.amount().isPresent()
                && related.test(one.amount().get(), other.amount().get());
    }
}
