package dev.assay.suites.scorers;

import dev.assay.contracts.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a question's wording says about its answer. It knows nothing of the gold.
 *
 * @param request the sentence that asks, or nothing if there is none
 * @param sought the part of it that says what is wanted
 * @param unit the one that it names, or else {@link Unit#ONE}
 * @param goldUnits those that a bare gold may be in
 */
record Asked(String text, String request, String sought, Unit unit, List<Unit> goldUnits) {

    private static final Pattern ASKING =
            Pattern.compile("(?i)\\b(?:what|how|which|calculate|compute|determine|find|estimate)\\b|多少|计算|求|是几");
    private static final Pattern INSTRUCTION = Pattern.compile(
            "(?i)^(?:please )?(?:answer|give|express|report|state|respond|reply|provide|round|write|use)\\b|\\b(?:answers?|results?) (?:should|must|in)\\b"
                    + "|^\\(?(?:请|结果|答案|[以用按])");

    private static final String MONEY = "(?:(?:[A-Z]{2,3} ?)?\\p{Sc}|[A-Z]{3}|(?:US |U\\.S\\. )?dollars|euros)";
    private static final String SCALE = Unit.words(Unit::isScale);
    private static final String YUAN = "(?:[美港欧日]?元|人民币|[股人户吨])?";

    /** Each alternative has one group, which holds the unit's name. A unit after digits belongs to those digits. */
    private static final Pattern NAMES_UNIT = Pattern.compile(String.join(
            "|",
            "(?:\\b(?i:in|how many|units?:) (?:units of )?(?:" + MONEY + " ?)?|\\(|(?<![A-Za-z])" + MONEY + " ?)("
                    + SCALE + ")(?!\\p{IsHan})",
            "(?:\\b[Ii]n |\\()" + MONEY + " ?('?000s?|(?i:mm|[kmb]))(?![\\w,])",
            "(?:多少|几|单位[:为是]? ?(?:人民币)?|[_)] ?)(" + SCALE + ")",
            "[以按用(](?:人民币)?\"?(" + SCALE + ")" + YUAN + "\"?(?:[为作计)]|表示|回答)",
            "(?<![\\d%][ -]?|[A-Za-z])(" + Unit.words(unit -> unit.isFraction() && unit != Unit.CENT) + ")",
            "(?i:in|how many) (cents)",
            "(百分之)[几多]"));

    private static final Pattern RATIO = Pattern.compile(
            "(?i)\\b(?:ratio|turnover|return on|days (?:payable|sales|inventory)|conversion cycle|how many (?:days|times)"
                    + "|RO(?:A|E|I|IC)|D[PSI]O|CAGR|(?:growth|tax|interest) rate|(?:gross|net|operating|profit|income|EBITDA) margin)\\b"
                    + "|比率|周转|倍数|占比|比重|率(?:约?[是为]|\\?|多少)");
    private static final Pattern FALL =
            Pattern.compile("(?i)(?<!\\bor |[(/或])(?:\\b(?:los[set]|decreas|declin|fall|fell|drop|reduc"
                    + "|deficit|shortfall|shr[iau]nk|lower|less|fewer|cheaper|sav(?:e|ing)|discount|difference|drawdown|down|cut)"
                    + "|亏|损失|[下降]低?[降跌了幅]|跌幅|减少|回撤|相差)");
    private static final Pattern PAYMENT = Pattern.compile(
            "(?i)\\b(?:capex|expen[ds]|costs?\\b|COGS|pa(?:y|id)|spen[dt]|outflow|purchases|repurchase|used|depreciation)|支出|支付|成本|费用");
    private static final Pattern CHANGE = Pattern.compile("(?i)\\b(?:change|growth|increase|net cash|cycle)|变[化动]|增");
    private static final Pattern BY_HOW_MUCH =
            Pattern.compile("(?i)\\bby how m|\\b(?:change|increase|decrease) in\\b|[加长少降升]了?多少");
    private static final Pattern ROUND = Pattern.compile("(?i)\\bround|decimal place|保留|四舍五入");
    private static final Pattern PLACES = Pattern.compile(
            "(?i)\\b(?:to|with) (\\d|one|two|three|four) (?:decimals?|d\\.?p)\\b|(?:保留|精确到)(?:小数点后)? ?([\\d一二两三四]) ?位(?!有效)");
    private static final Map<String, Integer> COUNTS =
            Map.of("one", 1, "two", 2, "three", 3, "four", 4, "一", 1, "二", 2, "两", 2, "三", 3, "四", 4);

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern CONDITION = Pattern.compile(
            "(?i) (?:after|before|if|when|once|given|assuming|using|despite|(?:in|ex)cluding|net of|minus|(?<!much |many )less) ");
    private static final Pattern QUALIFIER =
            Pattern.compile(CONDITION.pattern() + "| (?:at|with|without|from|for|under) ");

    static final Asked NOTHING = in("");

    static Asked in(String question) {
        String text = ReplyText.normalised(question);
        List<String> sentences = Sentences.of(text);
        int at = IntStream.range(0, sentences.size())
                .filter(each -> sentences.get(each).contains("?"))
                .reduce((earlier, later) -> later)
                .orElseGet(() -> IntStream.range(0, sentences.size())
                        .filter(each -> ASKING.matcher(sentences.get(each)).find())
                        .findFirst()
                        .orElse(-1));
        String request = at < 0 ? "" : sentences.get(at);
        String sought = sought(request);
        if (!NAMES_UNIT.matcher(text).find()) {
            return new Asked(text, request, sought, Unit.ONE, List.of(Unit.ONE));
        }

        // The scale of a table says nothing of a ratio that is worked out from it.
        boolean ratio = isRatio(sought);
        Predicate<Unit> applies = unit -> !(ratio && unit.isScale());

        // An instruction outranks the request, and both outrank a heading in the material that came with them.
        Stream<String> asking = Stream.concat(
                sentences.stream()
                        .filter(each -> !each.equals(request)
                                && INSTRUCTION.matcher(each).find()),
                Stream.of(sought));
        Stream<String> nearby = Stream.concat(
                Stream.of(request),
                sentences.stream()
                        .skip(at + 1L)
                        .limit(at < 0 && sentences.size() > 1 ? 0 : 1)
                        .filter(each -> at < 0 || each.length() < 40));
        Optional<Unit> named = asking.flatMap(Asked::units)
                .findFirst()
                .or(() -> nearby.flatMap(Asked::units).filter(applies).findFirst());
        Unit unit = named.or(() -> units(text)
                        .filter(applies.and(each -> at < 0 || each.isScale()))
                        .findFirst())
                .orElse(Unit.ONE);
        return new Asked(
                text,
                request,
                sought,
                unit,
                named.isPresent()
                        ? goldUnits(unit)
                        : Stream.of(unit, Unit.ONE).distinct().toList());
    }

    /** The unit that a spec's {@code scoring.unit} names, with or without a currency. */
    static Unit unitCalled(String name) {
        String bare = ReplyText.normalised(name).replaceAll("^in |" + MONEY + "|(?:[美港欧日]?元|人民币)$|\\bof\\b", "");
        return (bare.isBlank() && !name.isBlank() ? Optional.of(Unit.ONE) : Unit.named(bare))
                .orElseThrow(() -> new BadInput("unknown unit '" + name
                        + "'; give one, thousand, million, billion, trillion, 万, 亿, percent or basis points"));
    }

    /** With the unit that a spec sets for its bare golds. A bare reply is still in the question's, if that names one. */
    Asked withGoldsIn(Unit set) {
        return new Asked(text, request, sought, unit == Unit.ONE ? set : unit, goldUnits(set));
    }

    /** Whether a figure is in the unit that was named, by its own or by its sentence's words. */
    boolean isUnitOf(Quantity quantity, String sentence) {
        return unit != Unit.ONE
                && (quantity.unit() == unit
                        || (quantity.unit() == Unit.ONE && units(sentence).anyMatch(unit::equals)));
    }

    /** Whether the answer is no sum of money. */
    boolean wantsRatio() {
        return unit.isFraction() ? unit != Unit.CENT : unit == Unit.ONE && isRatio(sought);
    }

    /** Whether it asks how large a loss, a fall or a payment is, so that the direction goes without saying. */
    boolean wantsSize() {
        String head = head(sought);
        return FALL.matcher(head).find()
                || (PAYMENT.matcher(head).find() && !CHANGE.matcher(head).find());
    }

    /** Whether it asks for the size of a change, and not for where something ended. */
    boolean wantsChange() {
        return BY_HOW_MUCH.matcher(request).find();
    }

    boolean wantsRounding() {
        return ROUND.matcher(text).find();
    }

    /** How many decimal places it asks for. */
    Optional<Integer> places() {
        return PLACES.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
                .map(count ->
                        COUNTS.getOrDefault(count.toLowerCase(Locale.ROOT), Character.digit(count.charAt(0), 10)));
    }

    private static boolean isRatio(String sought) {
        return RATIO.matcher(head(sought)).find();
    }

    /** What is asked for, without what qualifies it: "the NPV", and not "at a discount rate of 10%". */
    private static String head(String sought) {
        String bare = ASIDE.matcher(sought).replaceAll("");
        // After "how", the verb that matters may come last: "how much did sales at Acme fall?"
        return (bare.regionMatches(true, 0, "how", 0, 3) ? CONDITION : QUALIFIER).split(bare, 2)[0];
    }

    /** English asks from its question word on. Chinese asks in the clause that holds that word. */
    private static String sought(String request) {
        Matcher asking = ASKING.matcher(request);
        if (!asking.find()) {
            return request;
        }
        int at = asking.start();
        return request.substring(
                request.charAt(at) < 0x80
                        ? at
                        : Math.max(request.lastIndexOf(',', at), request.lastIndexOf('后', at)) + 1);
    }

    /** Sets that ask for a percentage give it either as 1.9 or as 0.019. */
    private static List<Unit> goldUnits(Unit named) {
        return named.power == Unit.PERCENT.power ? List.of(named, Unit.ONE) : List.of(named);
    }

    private static Stream<Unit> units(String text) {
        return NAMES_UNIT
                .matcher(text)
                .results()
                .flatMap(found -> IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull))
                .map(name -> name.contains("000") ? "thousand" : name.equals("百分之") ? "%" : name)
                .flatMap(name -> Unit.named(name).stream());
    }
}
