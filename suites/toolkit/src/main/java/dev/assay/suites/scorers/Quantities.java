package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tokenizer for quantities, in normalised text. It finds each run of digits, and reads a bounded stretch on either
 * side of it. Dates, labels such as "Note 7" and names such as 10-K are no quantities.
 */
final class Quantities {
    static final String YEAR = "(?:19|20)\\d\\d";

    private static final String MONTH =
            "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
                    + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\.?";
    private static final String DAY = "\\d\\d?(?:st|nd|rd|th)?";
    private static final String DATE = "(?<![\\d.A-Za-z])(?:"
            + String.join(
                    "|",
                    YEAR + "(?:-\\d\\d?-|/\\d\\d?/|\\.\\d\\d?\\.)\\d\\d?",
                    "\\d\\d?/\\d\\d?/" + YEAR,
                    YEAR + "(?:[-/]\\d\\d| ?- ?" + YEAR + ")",
                    "(?:" + DAY + " )?" + MONTH + " (?:" + DAY + ",? )?" + YEAR,
                    MONTH + " " + DAY,
                    DAY + " " + MONTH + "(?![a-z])",
                    "(?:[FC]Y|Q[1-4]|H[12]|(?i:fiscal(?: year)?)) ?" + YEAR,
                    "FY ?'?\\d\\d",
                    YEAR + " ?(?:Q[1-4]|H[12])")
            + ")(?![\\d%]|[.,]\\d)|(?<![\\d.])(?:" + YEAR + " ?财?年|\\d\\d?月(?:\\d\\d?[日号])?|第?[1-4]季度)";
    private static final Pattern DATE_OR_DIGITS =
            Pattern.compile("(?=[\\d.A-SfF第])(?:" + DATE + "|(?<digits>" + Digits.RUN + "))");

    private static final Set<String> CODES = Stream.concat(
                    Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode), Stream.of("RMB", "CNH"))
            .collect(Collectors.toUnmodifiableSet());
    private static final String CURRENCY =
            "(?:(?:(?<![A-Za-z])[A-Z]{1,3} ?)?\\p{Sc}|(?<![A-Za-z])(?:[A-Z]{3}|Rs\\.?)) ?";
    private static final Pattern CURRENCY_BEFORE = Pattern.compile("(?:" + CURRENCY + "|人民币 ?)$");
    private static final Pattern CURRENCY_AFTER = Pattern.compile(
            " ?(?:[€£¥]|(?:USD|EUR|GBP|CNY|RMB|(?:US )?dollars?|euros?|yuan)\\b|(?:美|港|欧|日)?元)(?! ?\\d)");
    private static final Pattern SIGN =
            Pattern.compile("(?:[-+负]|(?i:minus|negative) |(?<=(?<![\\s\\S])|[=≈] ?|\\b(?:is|was) )- )$");
    private static final Pattern OPEN = Pattern.compile("\\( ?$");
    private static final Pattern HUNDREDTHS = Pattern.compile("百分之$");

    private static final Pattern FRACTION = Pattern.compile(" (?:and )?([1-9]\\d?) ?/ ?([1-9]\\d?)(?![\\d/]|[.,]\\d)");
    private static final Pattern EXPONENT = Pattern.compile("(?:[eE]| ?[×x*] ?10 ?\\^ ?)([-+]?\\d++)");
    private static final Pattern CLOSE = Pattern.compile(" ?\\)");
    private static final Pattern UNIT =
            Pattern.compile("\\$?[ -]?(?:[A-Z]{3} )?(?!千[克米瓦卡]|百分[比数率])(" + Unit.words(unit -> unit != Unit.ONE) + ")");
    private static final Pattern LETTER = Pattern.compile("( ?)(MM|mm|[kKMBTmb])(?![A-Za-z&]|-[A-Za-z]|[+股])");

    /** As in "1,577 (in USD millions)". */
    private static final Pattern SCALE_NOTE = Pattern.compile(" (\\()?(?:in )?(?:(?:[A-Z]{3}|\\p{Sc}) ?)?("
            + Unit.words(Unit::isScale) + ")(?: of [A-Za-z ]{3,12}(?=\\))| [A-Z]{3})?");

    private static final Pattern TRAILING_MINUS = Pattern.compile("-(?= ?$|[.,;。](?!\\d))");
    private static final Pattern TO_ONE = Pattern.compile(" ?: ?1(?![\\d%]|[.,]\\d)");

    private static final Pattern LABEL = Pattern.compile(
            "(?i)(?:\\b(?:form|item|notes?|pages?|pp?\\.|no\\.|section|step"
                    + "|table|exhibit|line|rule|level|tier|year|quarter|S&P|FTSE|Nasdaq|Fortune|ASC|IFRS|IAS) #?|第|步骤|附注|沪深|中证)$");
    private static final Pattern NAME_END = Pattern.compile(
            "-[A-Z](?![a-z])|(?:st|nd|rd|th)\\b|\\([a-z]\\)|[KQ] (?:filing|report)"
                    + "|[ -](?:decimal|significant|d\\.?p\\b)| years? (?:average|period|CAGR)| (?:week|month|year)s end(?:ed|ing)| ?位(?:小数|有效)");
    private static final Pattern ADJECTIVE = Pattern.compile("-[a-z]{3}");
    private static final Pattern FIGURE_FOLLOWS = Pattern.compile("(?:(?<![\\s\\S])|" + Cues.IS + "|\\bof|[=|]) ?$");

    private final String text;
    private final List<Quantity> found = new ArrayList<>();

    /** The token that is being read lies between these, and grows outwards, but not back past the last one. */
    private int start;

    private int end;
    private int limit;

    private Quantities(String text) {
        this.text = text;
    }

    static List<Quantity> in(String text) {
        Quantities tokenizer = new Quantities(text);
        Matcher next = DATE_OR_DIGITS.matcher(text);
        while (next.find(tokenizer.limit)) {
            tokenizer.start = next.start();
            tokenizer.end = next.end();
            if (next.group("digits") != null) {
                tokenizer.read(next.group()).ifPresent(tokenizer::add);
            }
            tokenizer.limit = tokenizer.end;
        }
        return tokenizer.found;
    }

    private Optional<Quantity> read(String digits) {
        boolean whole = digits.chars().allMatch(Character::isDigit);
        if (whole && (sees(NAME_END) || (digits.length() <= 3 && follows(LABEL) && !sees(UNIT)))) {
            return Optional.empty();
        }
        boolean negative = takeSign();
        boolean money = takeCurrency();
        boolean hundredths = takeBefore(HUNDREDTHS).isPresent();
        negative |= takeSign();
        if (isInName()) {
            return Optional.empty();
        }

        Optional<BigDecimal> fraction = whole ? takeFraction() : Optional.empty();
        String exponent = take(EXPONENT).map(power -> power.group(1)).orElse("0");
        int bare = end;
        Unit unit = hundredths ? Unit.PERCENT : takeUnit(money);
        boolean lettered = end == bare + 1 && Character.isUpperCase(text.charAt(bare));
        money |= take(CURRENCY_AFTER).isPresent();

        boolean implied = false;
        if (follows(OPEN) && sees(CLOSE)) {
            int innerStart = start;
            int innerEnd = end;
            takeBefore(OPEN);
            take(CLOSE);
            boolean outerMoney = takeCurrency() && text.charAt(start) != ' ';
            Unit outerUnit = unit == Unit.ONE ? takeUnit(outerMoney) : Unit.ONE;
            // Accountants bracket a loss. Brackets around a plain count, or around an aside, are only brackets.
            boolean figure = money || unit != Unit.ONE || digits.contains(",") || (!whole && start > 0);
            implied = outerMoney || outerUnit != Unit.ONE || (figure && follows(FIGURE_FOLLOWS));
            boolean signed = takeSign();
            if (implied || signed) {
                money |= outerMoney;
                unit = outerUnit == Unit.ONE ? unit : outerUnit;
                negative |= signed;
            } else {
                start = innerStart;
                end = innerEnd;
            }
        }
        negative |= take(TRAILING_MINUS).isPresent();
        if (!whole) {
            take(TO_ONE);
        }

        boolean plain = whole && !negative && !implied && exponent.equals("0") && fraction.isEmpty();
        boolean year = plain && unit == Unit.ONE && digits.matches(YEAR) && !isSurelyMoney(money);
        boolean nameLike = year || (plain && !money && (lettered || (unit == Unit.ONE && sees(ADJECTIVE))));
        boolean minus = negative || implied;
        boolean signImplied = implied && !negative;
        Unit counted = unit;
        return Optional.of(new Quantity(
                start,
                end,
                number(digits, money || unit != Unit.ONE)
                        .filter(unused -> exponent.length() <= 4)
                        .map(number -> number.add(fraction.orElse(BigDecimal.ZERO))
                                .scaleByPowerOfTen(Integer.parseInt(exponent)))
                        .map(size -> new Amount(minus ? size.negate() : size, counted, signImplied)),
                money && !year,
                nameLike));
    }

    /** A comma is a decimal mark where it can neither group digits nor, as in "1,23", separate two small numbers. */
    private static Optional<BigDecimal> number(String digits, boolean hasUnit) {
        return Digits.POINT
                .read(digits)
                .or(() -> hasUnit || !digits.matches("[1-9]\\d{0,2},\\d++")
                        ? Digits.COMMA.read(digits)
                        : Optional.empty());
    }

    /** Chinese writes one number in parts, as in 1亿2000万. */
    private void add(Quantity next) {
        Quantity last = found.isEmpty() ? next : found.get(found.size() - 1);
        if (last.end() == next.start()
                && next.unit().isScale()
                && last.unit().power > next.unit().power
                && last.amount().isPresent()) {
            Amount first = last.amount().get();
            BigDecimal rest = next.amount().orElseThrow().inOnes().scaleByPowerOfTen(-first.unit().power);
            BigDecimal sum = first.figure().add(first.figure().signum() < 0 ? rest.negate() : rest);
            found.set(
                    found.size() - 1,
                    new Quantity(
                            last.start(),
                            next.end(),
                            Optional.of(new Amount(sum, first.unit(), false)),
                            last.money() || next.money(),
                            false));
        } else {
            found.add(next);
        }
    }

    /** A dash that joins two things is no sign. */
    private boolean takeSign() {
        int unsigned = start;
        Optional<String> sign = takeBefore(SIGN);
        boolean joins = start > 0 && (isWordAt(start - 1) || text.charAt(start - 1) == ')' || start == limit);
        boolean subtracts =
                start == limit + 1 && limit > 0 && sign.filter("minus "::equals).isPresent();
        if (joins || subtracts) {
            start = unsigned;
            return false;
        }
        return sign.filter(found -> !found.equals("+")).isPresent();
    }

    private boolean takeCurrency() {
        int without = start;
        Optional<String> currency = takeBefore(CURRENCY_BEFORE).map(String::strip);
        if (currency.filter(code -> code.matches("[A-Z]{3}") && !CODES.contains(code))
                .isPresent()) {
            start = without;
        }
        return start < without;
    }

    /** In "AMD 2015" the code is a company's. */
    private boolean isSurelyMoney(boolean money) {
        return money && !text.substring(start, end).matches("(?!USD|EUR|GBP|CNY|RMB)[A-Z]{3} \\d++");
    }

    private Optional<BigDecimal> takeFraction() {
        int without = end;
        Optional<BigDecimal> fraction = take(FRACTION)
                .map(parts ->
                        new BigDecimal(parts.group(1)).divide(new BigDecimal(parts.group(2)), MathContext.DECIMAL64))
                .filter(part -> part.compareTo(BigDecimal.ONE) < 0);
        end = fraction.isPresent() ? end : without;
        return fraction;
    }

    private Unit takeUnit(boolean money) {
        return take(UNIT)
                .flatMap(word -> Unit.named(word.group(1)))
                .or(() -> takeLetter(money))
                .or(() -> take(SCALE_NOTE).flatMap(note -> {
                    if (note.group(1) != null) {
                        take(CLOSE);
                    }
                    return Unit.named(note.group(2));
                }))
                .orElse(Unit.ONE);
    }

    /** Without a currency, 5m may be metres or months, and a letter that stands apart may be anything. */
    private Optional<Unit> takeLetter(boolean money) {
        int without = end;
        Optional<Unit> scale = take(LETTER)
                .filter(letter -> money
                        || sees(CURRENCY_AFTER)
                        || (letter.group(1).isEmpty() && !letter.group(2).matches("mm?|b")))
                .flatMap(letter -> Unit.named(letter.group(2)));
        end = scale.isPresent() ? end : without;
        return scale;
    }

    /** As in FY18 or COVID-19. The x of 3x4 multiplies. */
    private boolean isInName() {
        int before = start > 1 && text.charAt(start - 1) == '-' ? start - 2 : start - 1;
        return before >= limit
                && isWordAt(before)
                && !(before == limit && limit > 0 && text.charAt(before) == 'x')
                && Character.isDigit(text.charAt(start));
    }

    private boolean isWordAt(int at) {
        char c = text.charAt(at);
        return c == '_' || (c < 0x80 && Character.isLetterOrDigit(c));
    }

    private Optional<MatchResult> take(Pattern pattern) {
        Matcher after = after(pattern);
        if (!after.lookingAt()) {
            return Optional.empty();
        }
        end = after.end();
        return Optional.of(after);
    }

    private Optional<String> takeBefore(Pattern pattern) {
        Matcher before = before(pattern);
        if (!before.find()) {
            return Optional.empty();
        }
        start = before.start();
        return Optional.of(before.group());
    }

    private boolean sees(Pattern pattern) {
        return after(pattern).lookingAt();
    }

    private boolean follows(Pattern pattern) {
        return before(pattern).find();
    }

    private Matcher after(Pattern pattern) {
        return pattern.matcher(text).region(end, text.length());
    }

    /** Here {@code $} is where the token starts. */
    private Matcher before(Pattern pattern) {
        return pattern.matcher(text).region(Math.max(limit, start - 16), start).useTransparentBounds(true);
    }
}
