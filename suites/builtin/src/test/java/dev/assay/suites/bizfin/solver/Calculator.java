package dev.assay.suites.bizfin.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.Json;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Parses the printed formulas, and evaluates them over the printed tables in floating point. */
record Calculator(Map<String, String> formulas, Page.Table table) {

    static String answer(Page page) {
        Map<String, String> formulas = formulas(page);
        List<String> lines = page.section(3).lines().toList();
        String question = lines.get(lines.size() - 1);
        String indicator = Page.longest(formulas.keySet(), question);
        Map<String, String> answers = new LinkedHashMap<>();
        for (String company : Page.companies(lines.get(0))) {
            Page.Table table = page.tables(2).stream()
                    .filter(each -> each.title().equals(company))
                    .findFirst()
                    .orElseThrow();
            Calculator calculator = new Calculator(formulas, table);
            if (lines.size() > 1) {
                calculator.requireBalanced();
                calculator.assume(lines.get(0));
            }
            double value = calculator.value(indicator, Page.year(question));
            answers.put(
                    company,
                    Double.isNaN(value)
                            ? Page.first("\"([^\"]*)\"[.。]$", page.section(4))
                            : formulas.get(indicator).endsWith("%")
                                    ? Page.rounded(100 * value, 4) + "%"
                                    : Page.rounded(value, 4));
        }
        return answers.size() == 1 ? answers.values().iterator().next() : Json.write(answers);
    }

    static String ranking(Page page) {
        Map<String, String> formulas = formulas(page);
        List<Page.Table> tables = page.tables(2);
        int year = Page.year(page.section(0));
        Map<String, Integer> sums = new HashMap<>();
        for (String line : Page.all("(?m)^- (.*)", page.section(1))) {
            int sign = Page.has("lower is|越低", line) ? 1 : -1;
            String name = Page.first("(.*?) = ", line);
            TreeMap<Double, String> ranked = new TreeMap<>();
            tables.forEach(each -> ranked.put(
                    sign * new Calculator(formulas, each).value(name, year), Page.first("[A-E]$", each.title())));
            ranked.forEach(
                    (value, letter) -> sums.merge(letter, ranked.headMap(value).size(), Integer::sum));
        }
        assertThat(sums.values()).doesNotHaveDuplicates();
        return Page.commas(
                sums.keySet().stream().sorted(Comparator.comparing(sums::get)).toList());
    }

    private static Map<String, String> formulas(Page page) {
        return Page.pattern("(?m)^- (.*?) = ([^;；\\n]*)")
                .matcher(page.section(1))
                .results()
                .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2)));
    }

    private void requireBalanced() {
        table.rows()
                .forEach((line, years) -> years.forEach((year, printed) -> {
                    if (formulas.containsKey(line)) {
                        assertThat(value(line, Integer.parseInt(year))).as(line).isCloseTo(printed, within(1e-6));
                    }
                }));
    }

    private void assume(String assumption) {
        double change = Page.number(Page.first("(\\d+)%", assumption)) / 100;
        double factor = Page.has("lower|cuts|down|低|减少|下调", assumption) ? 1 - change : 1 + change;
        table.rows()
                .get(Page.longest(table.rows().keySet(), assumption))
                .compute(Integer.toString(Page.year(assumption)), (year, value) -> value * factor);
    }

    private double value(String name, int year) {
        return formulas.containsKey(name)
                ? sum(new ArrayDeque<>(Page.all("\\[.*?]|\\d+%?|[-+×/^()]", formulas.get(name))), year)
                : table.at(name, year);
    }

    private double sum(Deque<String> tokens, int year) {
        double sum = product(tokens, year);
        while ("+".equals(tokens.peek()) || "-".equals(tokens.peek())) {
            sum += (tokens.pop().equals("+") ? 1 : -1) * product(tokens, year);
        }
        return sum;
    }

    private double product(Deque<String> tokens, int year) {
        double product = power(tokens, year);
        while ("×".equals(tokens.peek()) || "/".equals(tokens.peek())) {
            product = tokens.pop().equals("×") ? product * power(tokens, year) : product / power(tokens, year);
        }
        return product;
    }

    private double power(Deque<String> tokens, int year) {
        double base = atom(tokens, year);
        if (!"^".equals(tokens.peek())) {
            return base;
        }
        tokens.pop();
        return Math.pow(base, atom(tokens, year));
    }

    private double atom(Deque<String> tokens, int year) {
        String token = tokens.pop();
        if (token.equals("(")) {
            double inner = sum(tokens, year);
            tokens.pop();
            return inner;
        }
        if (token.startsWith("[")) {
            String[] parts = token.substring(1, token.length() - 1).split(", t-", -1);
            return value(parts[0], year - (parts.length == 1 ? 0 : Integer.parseInt(parts[1])));
        }
        return token.endsWith("%") ? Page.number(token.replace("%", "")) / 100 : Page.number(token);
    }
}
