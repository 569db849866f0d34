package dev.assay.suites.bizfin.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks claims against the tables. */
record ClaimReader(Page.Table prices, Map<String, Page.Table> statements) {
    private static final Map<String, Double> IN_MILLIONS =
            Map.of("million", 1.0, "billion", 1e3, "万", 0.01, "亿", 100.0);
    private static final String DOWN = "fell|down|lost|below|lower|trailed|下降|减少|下跌|低了|低于|不及";

    static String falseOnes(Page page) {
        ClaimReader reader = new ClaimReader(
                page.tables(1).get(0),
                page.tables(2).stream().collect(Collectors.toMap(Page.Table::title, table -> table)));
        List<String> claims = page.numbered(3);
        return Page.numbers(claims.size(), at -> !reader.holds(claims.get(at))).toString();
    }

    private boolean holds(String claim) {
        List<String> companies = Page.companies(claim);
        List<LocalDate> dates = Page.dates(claim).stream().sorted().toList();
        String rest = Page.withoutDates(claim);
        int sign = Page.has(DOWN, rest) ? -1 : 1;
        Optional<Double> percent =
                Page.all("([\\d.]+)%", rest).stream().findFirst().map(figure -> sign * Page.number(figure) / 100);
        if (!dates.isEmpty()) {
            List<Double> closes = dates.stream()
                    .map(date -> prices.at(date.toString(), companies.get(0)))
                    .toList();
            if (Page.has("highest|peaked|最高|见顶", rest)) {
                return closes.get(0) >= Collections.max(prices.column(companies.get(0)));
            }
            if (Page.has("lowest|bottomed|最低|见底", rest)) {
                return closes.get(0) <= Collections.min(prices.column(companies.get(0)));
            }
            return percent.map(stated -> isNear(stated, closes.get(1) / closes.get(0) - 1))
                    .orElseGet(() -> isNear(Page.number(Page.first("\\d[\\d,]*\\.\\d+", rest)), closes.get(0)));
        }
        Page.Table own = statements.get(companies.get(0));
        String line = Page.longest(own.rows().keySet(), rest);
        int year = Page.year(rest);
        double value = own.at(line, year);
        if (companies.size() == 2) {
            return sign * (value - statements.get(companies.get(1)).at(line, year)) > 0;
        }
        return percent.map(stated -> isNear(stated, value / own.at(line, year - 1) - 1))
                .orElseGet(() -> isNear(
                        Page.number(Page.first("(\\d[\\d,.]*) ?(?:[mb]illion|万|亿)", rest))
                                * IN_MILLIONS.get(Page.first("[mb]illion|万|亿", rest)),
                        value));
    }

    private static boolean isNear(double stated, double actual) {
        double error = Math.abs(stated / actual - 1);
        assertThat(error < 0.01 || error > 0.06)
                .as("%s is clearly %s or clearly not", stated, actual)
                .isTrue();
        return error <= 0.05;
    }
}
