package dev.assay.suites.bizfin.fresh;

import dev.assay.contracts.Json;
import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * CI: a computation after one figure has changed, and with it the totals that rest on it.
 *
 * @param companies the places of those that it changes for, and that are asked about
 * @param percent by how much it changes
 */
record Counterfactual(Computation actual, List<Integer> companies, Line line, int year, int percent)
        implements Problem {
    private static final BigDecimal LEAST_EFFECT = new BigDecimal("0.001");

    static Counterfactual draw(Dice dice) {
        int companies = dice.chance(0.25) ? 2 : 1;
        return Dice.until(
                () -> {
                    Computation actual = Computation.answerable(dice);
                    Term.Cell cell = dice.one(actual.indicator().cells().stream()
                            .filter(each -> each.line().identity().isEmpty())
                            .toList());
                    return new Counterfactual(
                            actual,
                            dice.places(actual.statements().size(), companies),
                            cell.line(),
                            actual.year() - cell.yearsAgo(),
                            dice.between(5, 30) * (dice.chance(0.5) ? 1 : -1));
                },
                Counterfactual::matters);
    }

    @Override
    public String prompt(Words words) {
        String names = companies.stream()
                .map(company -> actual.name(company, words))
                .collect(Collectors.joining(words.say("and")));
        String assumption = words.say(
                percent > 0 ? "ci.higher" : "ci.lower",
                "line",
                line.name(words),
                "company",
                names,
                "year",
                year,
                "percent",
                Math.abs(percent));
        String question = words.say(
                companies.size() == 1 ? "ci.question" : "ci.question-for-two",
                "indicator",
                actual.indicator().name(words),
                "year",
                actual.year());
        return actual.prompt(
                words,
                Arrays.stream(Line.values())
                        .flatMap(total ->
                                total.identity().map(term -> total.name(words) + " = " + term.text(words)).stream()),
                String.join("\n", assumption, words.say("ci.rule"), question));
    }

    @Override
    public String gold(Words words) {
        Map<String, String> answers = new LinkedHashMap<>();
        companies.forEach(company -> answers.put(
                actual.name(company, words),
                actual.indicator().answer(supposed().value(company).orElseThrow())));
        return companies.size() == 1 ? String.join("", answers.values()) : Json.write(answers);
    }

    @Override
    public List<String> proof(Words words) {
        return Stream.concat(
                        Stream.of("The " + line.name(words) + " of " + year + " changes by " + percent
                                + "%, and the totals follow."),
                        companies.stream().flatMap(company -> supposed().proof(company, words).stream()))
                .toList();
    }

    private Computation supposed() {
        Computation changed = actual;
        for (int company : companies) {
            changed = changed.with(
                    company,
                    line,
                    year,
                    actual.statements()
                            .get(company)
                            .value(line, year)
                            .map(value -> value.multiply(BigDecimal.valueOf(100L + percent, 2)))
                            .orElse(null));
        }
        return changed;
    }

    /** So that a subject which ignores the assumption is wrong. */
    private boolean matters() {
        return companies.stream()
                .allMatch(company -> supposed()
                        .value(company)
                        .filter(value -> Computation.isClear(value, 4))
                        .flatMap(value -> actual.value(company).map(value::subtract))
                        .filter(effect -> effect.abs().compareTo(LEAST_EFFECT) > 0)
                        .isPresent());
    }
}
