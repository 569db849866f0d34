package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** FDD: which claims do two companies' prices and statements contradict? */
record FactCheck(List<Statements> statements, List<Closes> closes, List<Claim> claims) implements Problem {
    private static final int DAYS = 15;
    private static final List<Line> LINES = List.of(
            Line.REVENUE,
            Line.NET_PROFIT,
            Line.INVENTORY,
            Line.TOTAL_ASSETS,
            Line.TOTAL_LIABILITIES,
            Line.EQUITY,
            Line.OPERATING_CASH_FLOW,
            Line.CAPEX);

    enum Kind {
        LEVEL,
        GROWTH,
        VERSUS,
        CLOSE,
        MOVE,
        HIGHEST,
        LOWEST
    }

    /**
     * What a claim is about.
     *
     * @param at a year, or a day's place
     * @param from the place of the day that a move began
     */
    record About(Kind kind, int company, Line line, int at, int from) {
        About shifted(int by) {
            return new About(kind, company, line, at + by, from);
        }
    }

    /** @param stated an amount, a signed percentage, the sign of a difference, or the place of an extreme's day */
    record Claim(About about, BigDecimal stated) {}

    static FactCheck draw(Dice dice) {
        List<Statements> statements = Statements.draw(dice, 2, 4);
        LocalDate from =
                LocalDate.of(statements.get(0).years().lastKey() + 1, dice.between(4, 11), dice.between(1, 28));
        FactCheck data = new FactCheck(
                statements,
                Stream.generate(() -> Closes.of(from, dice.spread(15, 200), Closes.returns(dice, DAYS, 0.03)))
                        .limit(2)
                        .toList(),
                List.of());
        int untrue = dice.chance(0.08) ? 0 : dice.between(1, 4);
        Map<About, Claim> claims = new LinkedHashMap<>();
        for (int count = dice.between(8, 12); claims.size() < count; ) {
            About about = Dice.until(
                    () -> data.about(dice), each -> data.actual(each).isPresent() && !claims.containsKey(each));
            Claim claim = new Claim(about, rounded(about, data.actual(about).orElseThrow()));
            claims.put(about, claims.size() < untrue ? data.corrupted(claim, dice) : claim);
        }
        return new FactCheck(statements, data.closes, dice.shuffled(claims.values()));
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "fdd.prompt",
                "role",
                words.say("role"),
                "closes",
                Closes.table(words, List.of(name(0, words), name(1, words)), closes),
                "tables",
                statements.stream().map(each -> each.table(words)).collect(Collectors.joining("\n\n")),
                "claims",
                Words.numbered(claims, claim -> text(claim, words)));
    }

    @Override
    public String gold(Words words) {
        return Problem.numbers(claims, this::isFalse).toString();
    }

    @Override
    public List<String> proof(Words words) {
        return Words.numbered(
                        claims,
                        claim -> (isFalse(claim) ? "False. In fact: " : "True: ")
                                + text(
                                        new Claim(
                                                claim.about,
                                                rounded(
                                                        claim.about,
                                                        actual(claim.about).orElseThrow())),
                                        words))
                .lines()
                .toList();
    }

    private About about(Dice dice) {
        Kind kind = dice.one(List.of(Kind.values()));
        int company = dice.between(0, 1);
        int day = dice.between(1, DAYS - 1);
        return switch (kind) {
            case LEVEL, GROWTH, VERSUS ->
                new About(
                        kind,
                        company,
                        dice.one(LINES),
                        dice.one(List.copyOf(statements.get(0).years().keySet())),
                        0);
            case CLOSE -> new About(kind, company, Line.REVENUE, day, 0);
            case MOVE -> new About(kind, company, Line.REVENUE, day, dice.between(0, day - 1));
            case HIGHEST, LOWEST -> new About(kind, company, Line.REVENUE, 0, 0);
        };
    }

    /** Empty where the data has no answer, or none that is clear. */
    private Optional<BigDecimal> actual(About about) {
        Statements own = statements.get(about.company);
        Closes series = closes.get(about.company);
        Optional<Integer> day = Optional.of(about.at).filter(at -> at >= 0 && at < DAYS);
        return switch (about.kind) {
            case LEVEL -> own.value(about.line, about.at);
            case GROWTH ->
                Term.minus(Term.over(about.line.now(), about.line.ago(1)), new Term.Whole(1))
                        .value(own, about.at)
                        .flatMap(FactCheck::percent);
            case VERSUS ->
                own.value(about.line, about.at)
                        .flatMap(value -> statements
                                .get(1 - about.company)
                                .value(about.line, about.at)
                                .map(value::compareTo))
                        .filter(sign -> sign != 0)
                        .map(BigDecimal::valueOf);
            case CLOSE -> day.map(series.prices()::get);
            case MOVE -> day.flatMap(at -> percent(series.change(about.from, at)));
            case HIGHEST, LOWEST ->
                Optional.of(
                                about.kind == Kind.HIGHEST
                                        ? Collections.max(series.prices())
                                        : Collections.min(series.prices()))
                        .filter(extreme -> Collections.frequency(series.prices(), extreme) == 1)
                        .map(extreme -> BigDecimal.valueOf(series.prices().indexOf(extreme)));
        };
    }

    /** The prompt draws the line at 5%. A true number is within 1%, and a false one more than 7% off. */
    private boolean isFalse(Claim claim) {
        BigDecimal actual = actual(claim.about).orElseThrow();
        return switch (claim.about.kind) {
            case VERSUS, HIGHEST, LOWEST -> claim.stated.compareTo(actual) != 0;
            default ->
                claim.stated.subtract(actual).abs().doubleValue()
                        > 0.07 * actual.abs().doubleValue();
        };
    }

    private Claim corrupted(Claim claim, Dice dice) {
        About about = claim.about;
        boolean signed = about.kind == Kind.GROWTH || about.kind == Kind.MOVE;
        Supplier<BigDecimal> slip = switch (about.kind) {
            case VERSUS -> claim.stated::negate;
            case HIGHEST, LOWEST -> () -> BigDecimal.valueOf(dice.between(0, DAYS - 1));
            default ->
                () -> switch (dice.between(0, 3)) {
                    case 0 -> withFirstDigitsSwapped(claim.stated);
                    case 1 ->
                        signed ? claim.stated.negate() : claim.stated.scaleByPowerOfTen(dice.chance(0.5) ? 1 : -1);
                    default -> actual(about.shifted(dice.chance(0.5) ? 1 : -1)).orElse(claim.stated);
                };
        };
        return Dice.until(() -> new Claim(about, rounded(about, slip.get())), this::isFalse);
    }

    private String text(Claim claim, Words words) {
        About about = claim.about;
        boolean extreme = about.kind == Kind.HIGHEST || about.kind == Kind.LOWEST;
        boolean annual = about.kind.compareTo(Kind.VERSUS) <= 0;
        boolean signed = about.kind == Kind.GROWTH || about.kind == Kind.MOVE || about.kind == Kind.VERSUS;
        List<LocalDate> days = closes.get(0).days();
        return words.sentence(
                Words.key("fdd", about.kind) + (signed ? (claim.stated.signum() > 0 ? ".up" : ".down") : ""),
                "company",
                name(about.company, words),
                "other",
                name(1 - about.company, words),
                "line",
                about.line.name(words),
                "when",
                annual ? about.at : words.date(days.get(extreme ? claim.stated.intValue() : about.at)),
                "from",
                words.date(days.get(about.from)),
                "figure",
                about.kind == Kind.LEVEL ? amount(claim.stated, words) : claim.stated.abs());
    }

    /** The tables are in millions, and a claim is often in another unit. */
    private static String amount(BigDecimal millions, Words words) {
        int unit = words.random().nextInt(2);
        int shift = Integer.parseInt(words.entry("fdd.unit-shift", unit));
        return Words.figure(millions.scaleByPowerOfTen(shift)) + words.entry("fdd.unit", unit);
    }

    private String name(int company, Words words) {
        return statements.get(company).company().name(words);
    }

    private static Optional<BigDecimal> percent(BigDecimal fraction) {
        return Optional.of(fraction.movePointRight(2))
                .filter(value -> value.abs().compareTo(BigDecimal.ONE) >= 0);
    }

    private static BigDecimal rounded(About about, BigDecimal value) {
        return about.kind == Kind.LEVEL ? value.round(new MathContext(4)) : value.setScale(2, RoundingMode.HALF_UP);
    }

    private static BigDecimal withFirstDigitsSwapped(BigDecimal value) {
        String swapped = value.unscaledValue().toString().replaceFirst("(\\d)([1-9])", "$2$1");
        return new BigDecimal(new BigInteger(swapped), value.scale());
    }
}
