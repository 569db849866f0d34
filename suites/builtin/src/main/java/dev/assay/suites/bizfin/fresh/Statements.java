package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A company's figures in millions, to two decimals.
 *
 * @param years without the totals, which are computed
 */
record Statements(Company company, NavigableMap<Integer, Map<Line, BigDecimal>> years) {

    static List<Statements> draw(Dice dice, int companies, int years) {
        int last = dice.between(2022, 2025);
        return Company.draw(dice, companies).stream()
                .map(company -> draw(dice, company, last - years + 1, last))
                .toList();
    }

    private static Statements draw(Dice dice, Company company, int first, int last) {
        double revenue = dice.spread(800, 40_000);
        double costShare = dice.uniform(0.45, 0.68);
        double overheads = dice.uniform(0.08, 0.18);
        double plant = dice.uniform(0.3, 1.1);
        double leverage = dice.uniform(0.25, 0.65);
        double shares = revenue / dice.uniform(8, 60);
        NavigableMap<Integer, Map<Line, BigDecimal>> years = new TreeMap<>();
        for (int year = first; year <= last; year++) {
            revenue *= dice.uniform(0.88, 1.28);
            shares *= dice.uniform(0.97, 1.04);
            Map<Line, Double> ofRevenue = new EnumMap<>(Line.class);
            double cost = costShare + dice.uniform(-0.03, 0.03);
            double expenses = overheads + dice.uniform(-0.015, 0.015);
            double cash = dice.uniform(0.05, 0.2);
            double receivables = dice.uniform(0.08, 0.2);
            double inventory = dice.uniform(0.06, 0.18);
            double fixed = plant * dice.uniform(0.92, 1.08);
            double liabilities = (cash + receivables + inventory + fixed) * (leverage + dice.uniform(-0.04, 0.04));
            double debt = liabilities * dice.uniform(0.45, 0.7);
            double interest = debt * dice.uniform(0.03, 0.06);
            double beforeTax = 1 - cost - expenses - interest;
            ofRevenue.put(Line.REVENUE, 1.0);
            ofRevenue.put(Line.COST_OF_SALES, cost);
            ofRevenue.put(Line.OPERATING_EXPENSES, expenses);
            ofRevenue.put(Line.INTEREST, interest);
            ofRevenue.put(Line.TAX, beforeTax * dice.uniform(0.17, 0.26));
            ofRevenue.put(Line.CASH, cash);
            ofRevenue.put(Line.RECEIVABLES, receivables);
            ofRevenue.put(Line.INVENTORY, inventory);
            ofRevenue.put(Line.FIXED_ASSETS, fixed);
            ofRevenue.put(Line.CURRENT_LIABILITIES, liabilities - debt);
            ofRevenue.put(Line.LONG_TERM_DEBT, debt);
            ofRevenue.put(Line.OPERATING_CASH_FLOW, beforeTax * dice.uniform(0.5, 1.3));
            ofRevenue.put(Line.CAPEX, fixed * dice.uniform(0.06, 0.2));
            ofRevenue.put(Line.DIVIDENDS, beforeTax * dice.uniform(0.1, 0.5));
            ofRevenue.put(Line.SHARES, shares / revenue);
            Map<Line, BigDecimal> figures = new EnumMap<>(Line.class);
            for (Map.Entry<Line, Double> share : ofRevenue.entrySet()) {
                figures.put(share.getKey(), Dice.cents(share.getValue() * revenue));
            }
            years.put(year, figures);
        }
        return new Statements(company, years);
    }

    Optional<BigDecimal> value(Line line, int year) {
        return line.identity()
                .map(identity -> identity.value(this, year))
                .orElseGet(() ->
                        Optional.ofNullable(years.getOrDefault(year, Map.of()).get(line)));
    }

    /** With one figure changed, or with null left out. The totals follow. */
    Statements with(Line line, int year, @Nullable BigDecimal value) {
        Map<Line, BigDecimal> figures = new EnumMap<>(Objects.requireNonNull(years.get(year)));
        figures.compute(line, (same, old) -> value);
        NavigableMap<Integer, Map<Line, BigDecimal>> changed = new TreeMap<>(years);
        changed.put(year, figures);
        return new Statements(company, changed);
    }

    String table(Words words) {
        return table(words, company.name(words));
    }

    String table(Words words, String title) {
        List<Integer> columns = List.copyOf(words.random().nextBoolean() ? years.keySet() : years.descendingKeySet());
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(title), columns.stream().map(String::valueOf))
                .toList());
        for (Line line : Line.values()) {
            rows.add(Stream.concat(
                            Stream.of(line.name(words)),
                            columns.stream()
                                    .map(year ->
                                            value(line, year).map(Words::figure).orElse("--")))
                    .toList());
        }
        return Words.table(rows);
    }
}
