package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** FRA: companies ranked by their mean rank on six indicators. */
record League(List<Statements> statements) implements Problem {
    private static final List<Indicator> CRITERIA = List.of(
            Indicator.RETURN_ON_EQUITY,
            Indicator.NET_MARGIN,
            Indicator.REVENUE_GROWTH,
            Indicator.PROFIT_GROWTH,
            Indicator.CASH_CONVERSION,
            Indicator.DEBT_RATIO);
    private static final Indicator LOWER_IS_BETTER = Indicator.DEBT_RATIO;

    /** In the indicator's own unit. */
    private static final double LEAST_GAP = 0.01;

    static League draw(Dice dice) {
        int companies = dice.one(List.of(2, 3, 3, 4, 4, 5, 5));
        return Dice.until(() -> new League(Statements.draw(dice, companies, 4)), League::hasNoTies);
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "fra.prompt",
                "role",
                words.say("role"),
                "year",
                year(),
                "formulas",
                CRITERIA.stream()
                        .map(each -> "- " + each.formula(words)
                                + words.say(each == LOWER_IS_BETTER ? "fra.lower" : "fra.higher"))
                        .collect(Collectors.joining("\n")),
                "tables",
                places().map(place ->
                                statements.get(place).table(words, words.say("fra.company", "letter", letter(place))))
                        .collect(Collectors.joining("\n\n")));
    }

    @Override
    public String gold(Words words) {
        return Problem.listed(
                places().sorted(Comparator.comparingLong(this::sumOfRanks)).map(League::letter));
    }

    @Override
    public List<String> proof(Words words) {
        return places().map(place -> CRITERIA.stream()
                        .map(each -> each.name(words) + " " + each.answer(value(each, place)) + " (" + rank(each, place)
                                + ")")
                        .collect(Collectors.joining(
                                ", ", letter(place) + ": ", "; the ranks add up to " + sumOfRanks(place))))
                .toList();
    }

    private boolean hasNoTies() {
        return CRITERIA.stream().allMatch(this::separates)
                && places().map(this::sumOfRanks).distinct().count() == statements.size();
    }

    private boolean separates(Indicator criterion) {
        double[] values = statements.stream()
                .flatMap(each -> criterion.value(each, year()).stream())
                .mapToDouble(BigDecimal::doubleValue)
                .sorted()
                .toArray();
        return values.length == statements.size()
                && IntStream.range(1, values.length).allMatch(at -> values[at] - values[at - 1] > LEAST_GAP);
    }

    private long sumOfRanks(int place) {
        return CRITERIA.stream().mapToLong(criterion -> rank(criterion, place)).sum();
    }

    private long rank(Indicator criterion, int place) {
        BigDecimal own = value(criterion, place);
        int better = criterion == LOWER_IS_BETTER ? -1 : 1;
        return 1
                + places().filter(other -> value(criterion, other).compareTo(own) * better > 0)
                        .count();
    }

    private BigDecimal value(Indicator criterion, int place) {
        return criterion.value(statements.get(place), year()).orElseThrow();
    }

    private int year() {
        return statements.get(0).years().lastKey();
    }

    private Stream<Integer> places() {
        return IntStream.range(0, statements.size()).boxed();
    }

    private static String letter(int place) {
        return Character.toString('A' + place);
    }
}
