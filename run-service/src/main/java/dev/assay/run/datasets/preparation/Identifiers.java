package dev.assay.run.datasets.preparation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what identifies a person in English and Chinese text, and passes over market figures of the same shape. */
final class Identifiers {
    enum Kind {
        EMAIL,
        PHONE,
        CARD,
        ACCOUNT,
        ID,
        TERM
    }

    /** @param named whether a cue or the user named it, and not its shape alone */
    record Found(Kind kind, int start, int end, boolean named) {}

    private static final String START = "(?<![A-Za-z0-9])(?<!\\d[.,/-])";
    private static final String END = "(?![A-Za-z0-9]|[.,/-]\\d)";

    /** The words that may stand between a cue and its number. */
    private static final String LINK =
            "(?:[ _]?(?:number|num|nr|no\\.?|id|is|was|are|ends|ending|in|with|at|on|me)(?![a-z])|[ \\t:#=(\"']|号码?|尾号|是|为){0,8}+";

    private static final String REFERENCE =
            "((?:[A-Za-z]{1,4}-?)?\\d(?:\\d|[ -](?=\\d{3})|-(?=\\d)|[A-Za-z](?=[A-Za-z]{0,3}\\d)){3,33}+[A-Za-z]?)"
                    + END;
    private static final Pattern UNIT_BEFORE = Pattern.compile("(?i)(?:[$¥€£]|usd|cny|rmb|hkd|eur|人民币) ?$");
    private static final Pattern UNIT_AFTER = Pattern.compile(
            "(?i) ?(?:[%元万亿点倍]|手(?![机续])|股(?![票东民])|美元|港元|块|(?:usd|cny|rmb|hkd|eur|dollars?|yuan|shares?|units?|lots?|thousand|million|billion|bps)\\b)");
    private static final Pattern FIGURE_BEFORE = Pattern.compile(
            "(?i)(?:revenue|sales|income|profit|assets?|liabilit|equity|cash|volume|turnover|\\bcap\\b|capital|value|amount|balance|price|close|shares|debt|cost|expense|total|timestamp"
                    + "|收入|营收|利润|资产|负债|现金|成交|市值|金额|余额|股本|价|费用|成本|总额|合计)[^,;.，。；\\n\\d]{0,20}$|\\d\\.\\d+ ?[,\\t|] ?$");
    private static final Pattern SUM_IN_ACCOUNT =
            Pattern.compile("(?i)\\b(?:in|of|on) (?:\\w+ ){0,2}(?:account|card) (?:is|was) $");
    private static final Pattern DATE_OR_YEAR =
            Pattern.compile("(?:19|20)\\d\\d(?:-\\d\\d(?:-\\d\\d)?|-(?:19|20)\\d\\d)?");

    /** A rule's number is its pattern's first group. Of two that find the same text, the first names its kind. */
    private record Rule(Kind kind, Pattern pattern, Predicate<String> test, boolean cued) {}

    private static final List<Rule> RULES = List.of(
            shaped(
                    Kind.EMAIL,
                    "(?<![A-Za-z0-9._%+-])([A-Za-z0-9._%+-]{1,64}+@(?:[A-Za-z0-9-]{1,63}+\\.){1,8}[A-Za-z]{2,24}+)",
                    any -> true),
            cued(
                    Kind.ID,
                    "(?:ssn|social security|passport|(?:tax|national|client|customer|user)[ _]?id|id[ _](?:card|number|no)|licen[cs]e|itin|ein|tin)(?![a-z])|身份证|护照|证件|税号|客户号|客户编号",
                    6),
            cued(Kind.CARD, "(?:card|visa card|mastercard|amex)(?![a-z])|卡", 4),
            cued(
                    Kind.ACCOUNT,
                    "(?:account|acct|a/c|iban|routing|sort code|policy number)(?![a-z])|[账帐][号户]|股东代码|保单号",
                    4),
            cued(
                    Kind.PHONE,
                    "(?:(?:tele|cell|mobile[ _]?)?phone|tel|mobile|cell|fax|whatsapp|call me|text me)(?![a-z])\\.?|电话|手机|传真|联系方式|微信",
                    7),
            shaped(
                    Kind.ID,
                    START + "(\\d{6}(?:19|20)\\d\\d(?:0[1-9]|1[0-2])[0-3]\\d{4}[\\dXx]|\\d{3}-\\d\\d-\\d{4})" + END,
                    any -> true),
            shaped(
                    Kind.ACCOUNT,
                    START + "([A-Z]{2}\\d\\d(?: ?[A-Z0-9]{4}){2,7}(?: ?\\d[A-Z0-9]{0,2})?)" + END,
                    Identifiers::isIban),
            shaped(
                    Kind.CARD,
                    START
                            + "([2-6]\\d{14,18}|[2-6]\\d{3}([ -])\\d{4}\\2\\d{4}\\2\\d{4}(?:\\2\\d{3})?|3\\d{3}[ -]\\d{6}[ -]\\d{5})"
                            + END,
                    Identifiers::isCard),
            shaped(
                    Kind.PHONE,
                    START + "(\\+[1-9]\\d{0,2}[ -]?(?:\\(\\d{1,4}\\)[ -]?)?\\d(?:[ -]?\\d){5,12})" + END,
                    number -> digits(number).length() >= 10),
            shaped(
                    Kind.PHONE,
                    START
                            + "((?:1[ .-])?(?:\\([2-9]\\d\\d\\) ?\\d{3}[ .-]|[2-9]\\d\\d([.-])\\d{3}\\2)\\d{4}|(?:86[ -]?)?1[3-9]\\d(?:\\d{8}|([ -])\\d{4}\\3\\d{4})|\\(?0\\d{2,3}[-)] ?\\d{7,8})"
                            + END,
                    any -> true));

    private Identifiers() {}

    /** In order, and none overlaps another. Full-width characters count as their ASCII forms. */
    static List<Found> in(String text, OwnTerms terms) {
        String plain = narrow(text);
        List<Found> all = new ArrayList<>();
        for (Rule rule : RULES) {
            rule.pattern()
                    .matcher(plain)
                    .results()
                    .filter(match -> rule.test().test(match.group(1))
                            && (rule.kind() == Kind.EMAIL || !isFigure(plain, match, rule.cued())))
                    .forEach(match -> all.add(new Found(rule.kind(), match.start(1), match.end(1), rule.cued())));
        }
        all.addAll(terms.in(plain));
        all.sort(Comparator.comparingInt(Found::start).thenComparingInt(found -> -found.end()));
        List<Found> apart = new ArrayList<>();
        for (Found found : all) {
            Found last = apart.isEmpty() ? null : apart.get(apart.size() - 1);
            if (last == null || found.start() >= last.end()) {
                apart.add(found);
            } else if (found.end() > last.end()) {
                apart.set(apart.size() - 1, new Found(last.kind(), last.start(), found.end(), last.named()));
            }
        }
        return apart;
    }

    /** Character for character, so that positions hold. */
    static String narrow(String text) {
        char[] characters = text.toCharArray();
        for (int at = 0; at < characters.length; at++) {
            char character = characters[at];
            if (character >= '！' && character <= '～' && character != '，') {
                characters[at] = (char) (character - '！' + '!');
            } else if (Character.isSpaceChar(character)) {
                characters[at] = ' ';
            } else if (character >= '‐' && character <= '–') {
                characters[at] = '-';
            }
        }
        return new String(characters);
    }

    /** A unit marks a figure. So does a word such as revenue before bare digits, unless a cue is nearer. */
    private static boolean isFigure(String text, MatchResult match, boolean cued) {
        String before = text.substring(Math.max(0, match.start(1) - 40), match.start(1));
        return UNIT_BEFORE.matcher(before).find()
                || UNIT_AFTER.matcher(text).region(match.end(1), text.length()).lookingAt()
                || (match.group(1).matches("[+-]?\\d+")
                        && FIGURE_BEFORE.matcher(before).find()
                        && (!cued || SUM_IN_ACCOUNT.matcher(before).find()));
    }

    private static Rule shaped(Kind kind, String pattern, Predicate<String> test) {
        return new Rule(kind, Pattern.compile(pattern), test, false);
    }

    private static Rule cued(Kind kind, String cues, int leastDigits) {
        return new Rule(
                kind,
                Pattern.compile("(?i)(?<![a-z])(?:" + cues + ")" + LINK + REFERENCE),
                number -> digits(number).length() >= leastDigits
                        && !DATE_OR_YEAR.matcher(number).matches(),
                true);
    }

    private static String digits(String text) {
        return text.replaceAll("\\D", "");
    }

    /** Luhn's check, which a row of four years must not pass. */
    private static boolean isCard(String number) {
        String digits = digits(number);
        int sum = 0;
        for (int fromEnd = 0; fromEnd < digits.length(); fromEnd++) {
            int value = (digits.charAt(digits.length() - 1 - fromEnd) - '0') << (fromEnd % 2);
            sum += value > 9 ? value - 9 : value;
        }
        return sum % 10 == 0 && !digits.matches("(?:20\\d\\d){4}");
    }

    private static boolean isIban(String number) {
        String bare = number.replace(" ", "");
        String turned = (bare.substring(4) + bare.substring(0, 4))
                .chars()
                .mapToObj(character -> Integer.toString(Character.digit(character, 36)))
                .collect(Collectors.joining());
        return new BigInteger(turned).mod(BigInteger.valueOf(97)).intValue() == 1;
    }
}
