package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the one number in a piece of normalised text. */
final class Numbers {
    private static final int MOST_DIGITS = 100;
    private static final String CURRENCY = "(?:(?:US|HK|[ACS])?\\$|[¥€£₹₩]|USD|EUR|GBP|JPY|CNY|RMB|HKD)";
    private static final String MONTH =
            "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
                    + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\.?";
    private static final String YEAR = "(?:19|20)\\d\\d";
    private static final String DAY = "\\d\\d?(?:st|nd|rd|th)?";

    private static final Pattern DATE = Pattern.compile("(?<![\\d.A-Za-z])(?:"
            + String.join(
                    "|",
                    YEAR + "([-/.])\\d\\d?\\1\\d\\d?",
                    "\\d\\d?/\\d\\d?/" + YEAR,
                    "(?:" + DAY + " )?" + MONTH + " (?:" + DAY + ",? )?" + YEAR,
                    MONTH + " " + DAY,
                    "(?:FY|Q[1-4]|H[12]|(?i:fiscal(?: year)?)) ?" + YEAR,
                    YEAR + " ?(?:Q[1-4]|H[12])")
            + ")(?![\\d%]|[.,]\\d)|(?<![\\d.])(?:" + YEAR + " ?财?年|\\d\\d?月(?:\\d\\d?[日号])?|第?[1-4]季度)");
    private static final Pattern IN_YEAR =
            Pattern.compile("(?i)\\b(?:in|for|since|during) " + YEAR + "(?![\\d%]|[.,]\\d)");

    /** Powers of ten. */
    private static final Map<String, Integer> SCALES = scales(Map.of(
            3, "千 thousand k",
            4, "万 萬",
            5, "十万",
            6, "百万 million mn mm m",
            7, "千万",
            8, "亿 億",
            9, "十亿 billion bn b",
            10, "百亿",
            11, "千亿",
            12, "万亿 trillion tn t"));

    private static final Pattern NUMBER = Pattern.compile("(?<![A-Za-z\\d_])(?<![A-Za-z]-)"
            + "(?<sign>[-+负]|(?i:minus |negative ))?(?<hundredths>百分之)?(?<currency>" + CURRENCY + " ?)?(?<innerSign>-)?"
            + "(?<digits>(?:\\d|(?<!\\.)\\.(?=\\d))(?:\\d|[.,](?=\\d))*+)"
            + "(?:(?:[eE]| ?[×x*] ?10 ?\\^ ?)(?<exponent>[-+]?\\d++))?"
            + "(?: ?(?<scale>[十百千万]?[万亿]|[萬億]|千(?![克米瓦卡])|(?i:thousand|[mb]illion|trillion|[mbt]n)(?![A-Za-z]))"
            + "|(?<letter>[kKMBTmb]|MM| (?:[KMBT]|MM)(?![-+股]))(?![A-Za-z]))?"
            + "(?<percent> ?(?:%|(?i:per ?cent)(?![A-Za-z])))?");
    private static final Pattern WELL_GROUPED = Pattern.compile("(?:\\d*+|[1-9]\\d{0,2}(?:,\\d{3})++)(?:\\.\\d++)?");
    private static final Pattern NO_PLAIN_NUMBER =
            Pattern.compile("(?i)\\b(?:nan|inf|infinity)\\b|[∞√π‰]|\\\\(?:infty|sqrt|pi|[dt]?frac|ln|log)");

    private static final String IS = "(?:\\b(?:is|are|was|were|be|equals|costs|totals|comes to)|[是为]|(?<!\\d):|等于)";
    private static final Pattern AFTER_IS = Pattern.compile("(?i)" + IS + " ?(?:about|approximately|roughly|约)? ?$");
    private static final Pattern AFTER_NOT = Pattern.compile("(?i)(?:\\bnot|n't|不是|不为|不等于|并非|≠) ?$");
    private static final Pattern HEDGE = Pattern.compile("(?i)\\b(?:or|either|maybe|perhaps|if)\\b|或|也许|如果");
    private static final Pattern ASIDE = Pattern.compile("\\((?=[^()]{0,80}[\\p{L}/])[^()]{1,80}\\)");

    /** An equation in brackets after a figure explains that figure, and is not the conclusion. */
    private static final Pattern EQUATION_ASIDE =
            Pattern.compile("(\\d[^()\\d]{0,12})\\([^()=≈]{0,60}[=≈][^()]{0,60}\\)");

    private static final Pattern SPACED_MINUS = Pattern.compile("(^|\\bis )- (?=" + CURRENCY + "?\\d)");
    private static final Pattern BULLET_OR_MINUS = Pattern.compile("- " + CURRENCY + "?\\d[^=≈]*+");

    /** Accountants bracket a loss. Elsewhere in a sentence, brackets are only brackets. */
    private static final Pattern BRACKETED = Pattern.compile("(^|(?:" + IS + "|\\bof) ?)(" + CURRENCY + "?) ?\\( ?("
            + CURRENCY + "?\\d[\\d.,]{0,40} ?(?:%|[十百千万亿]{1,2}|thousand|[mb]illion|[kKMB])?)元? ?\\)");

    private Numbers() {}

    /** Two different numbers are no answer. */
    static Optional<Amount> in(String value) {
        return sole(found(conclusion(value)));
    }

    /** A sentence may hold other numbers in brackets, or before the one figure that it says something "is". */
    static Optional<Amount> inProse(String sentence) {
        if (BULLET_OR_MINUS.matcher(sentence).matches()) {
            return Optional.empty();
        }
        String text = conclusion(sentence);
        List<Found> all = found(text);
        if (sole(all).isPresent() || HEDGE.matcher(text).find()) {
            return sole(all);
        }
        List<Found> rest =
                found(IN_YEAR.matcher(ASIDE.matcher(text).replaceAll(" ")).replaceAll(" "));
        List<Found> stated = rest.stream().filter(Found::stated).toList();
        return stated.size() == 1 && rest.get(rest.size() - 1).stated() ? sole(stated) : sole(rest);
    }

    private static String conclusion(String value) {
        String text = EQUATION_ASIDE.matcher(ReplyText.withoutLatex(value)).replaceAll("$1");
        String last = text.substring(Math.max(text.lastIndexOf('='), text.lastIndexOf('≈')) + 1)
                .strip();
        return NO_PLAIN_NUMBER.matcher(last).find()
                ? ""
                : BRACKETED
                        .matcher(DATE.matcher(SPACED_MINUS.matcher(last).replaceAll("$1-"))
                                .replaceAll(" "))
                        .replaceAll("$1 -$2$3");
    }

    private static Optional<Amount> sole(List<Found> found) {
        List<Optional<Amount>> distinct =
                found.stream().map(Found::amount).distinct().limit(2).toList();
        return distinct.size() == 1 ? distinct.get(0) : Optional.empty();
    }

    private static List<Found> found(String text) {
        List<Found> found = new ArrayList<>();
        for (Matcher number = NUMBER.matcher(text); number.find(); ) {
            String before = text.substring(Math.max(0, number.start() - 30), number.start());
            if (!AFTER_NOT.matcher(before).find()) {
                found.add(new Found(amount(number), AFTER_IS.matcher(before).find()));
            }
        }
        return found;
    }

    private static Optional<Amount> amount(Matcher number) {
        String digits = number.group("digits");
        String exponent = Objects.requireNonNullElse(number.group("exponent"), "0");
        if (digits.length() > MOST_DIGITS
                || exponent.length() > 4
                || !WELL_GROUPED.matcher(digits).matches()) {
            return Optional.empty();
        }
        BigDecimal size =
                new BigDecimal(digits.replace(",", "")).scaleByPowerOfTen(Integer.parseInt(exponent) + scale(number));
        String sign = number.group("sign");
        boolean negative = (sign != null && !sign.equals("+")) || number.group("innerSign") != null;
        return Optional.of(new Amount(
                negative ? size.negate() : size,
                number.group("percent") != null || number.group("hundredths") != null));
    }

    private static int scale(Matcher number) {
        String word = Objects.requireNonNullElse(
                number.group("scale"), Objects.requireNonNullElse(number.group("letter"), ""));
        // Without a currency, 5m may be metres or months, and a letter that stands apart may be anything.
        boolean unit = word.matches("[mb]| .*") && number.group("currency") == null;
        return unit ? 0 : SCALES.getOrDefault(word.strip().toLowerCase(Locale.ROOT), 0);
    }

    private static Map<String, Integer> scales(Map<Integer, String> words) {
        Map<String, Integer> scales = new HashMap<>();
        words.forEach((power, names) -> Arrays.stream(names.split(" ")).forEach(name -> scales.put(name, power)));
        return Map.copyOf(scales);
    }

    /**
     * Digits in a text.
     *
     * @param amount empty when they make no number, as 1,23 does not
     */
    private record Found(Optional<Amount> amount, boolean stated) {}
}
