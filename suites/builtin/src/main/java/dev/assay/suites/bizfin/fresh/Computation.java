package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * FQC: one indicator of one company in one year, among other formulas, companies and years.
 *
 * @param listed the formulas that the prompt shows
 * @param asked the company's place among the statements
 */
record Computation(List<Indicator> listed, List<Statements> statements, int asked, Indicator indicator, int year)
        implements Problem {

    static Computation draw(Dice dice) {
        if (dice.chance(0.9)) {
            return answerable(dice);
        }
        Computation whole =
                Dice.until(() -> answerable(dice), each -> !each.freeCells().isEmpty());
        Term.Cell lost = dice.one(whole.freeCells());
        return whole.with(whole.asked, lost.line(), whole.year - lost.yearsAgo(), null);
    }

    /** It has gaps too, where they do no harm, so that a gap gives nothing away. */
    static Computation answerable(Dice dice) {
        return Dice.until(
                () -> {
                    List<Statements> all = dice.shuffled(Statements.draw(dice, 3, dice.between(4, 5)));
                    List<Indicator> some = dice.some(List.of(Indicator.values()), dice.between(5, 8));
                    List<Integer> years = List.copyOf(all.get(0).years().keySet());
                    Computation drawn = new Computation(
                            dice.shuffled(some.stream()
                                    .flatMap(Indicator::withParts)
                                    .distinct()
                                    .toList()),
                            all,
                            dice.between(0, all.size() - 1),
                            some.get(0),
                            dice.one(years));
                    for (int gaps = dice.between(2, 7); gaps > 0; gaps--) {
                        drawn = drawn.with(dice.between(0, all.size() - 1), dice.one(Line.FREE), dice.one(years), null);
                    }
                    return drawn;
                },
                drawn -> drawn.value(drawn.asked)
                        .filter(value -> isClear(value, 4))
                        .isPresent());
    }

    /** Whether a value is far enough from a tie that any careful arithmetic rounds it the same way. */
    static boolean isClear(BigDecimal value, int decimals) {
        double rest =
                value.abs().movePointRight(decimals).remainder(BigDecimal.ONE).doubleValue();
        return Math.abs(rest - 0.5) > 0.02;
    }

    Optional<BigDecimal> value(int company) {
        return indicator.value(statements.get(company), year);
    }

    Computation with(int company, Line line, int inYear, @Nullable BigDecimal value) {
        List<Statements> changed = new ArrayList<>(statements);
        changed.set(company, statements.get(company).with(line, inYear, value));
        return new Computation(listed, changed, asked, indicator, year);
    }

    String name(int company, Words words) {
        return statements.get(company).company().name(words);
    }

    @Override
    public String prompt(Words words) {
        return prompt(
                words,
                Stream.empty(),
                words.say(
                        "fqc.question",
                        "indicator",
                        indicator.name(words),
                        "company",
                        name(asked, words),
                        "year",
                        year));
    }

    String prompt(Words words, Stream<String> moreFormulas, String question) {
        return words.say(
                "fqc.prompt",
                "role",
                words.say("role"),
                "formulas",
                Stream.concat(listed.stream().map(each -> each.formula(words)), moreFormulas)
                        .collect(Collectors.joining("\n- ", "- ", "")),
                "tables",
                statements.stream().map(each -> each.table(words)).collect(Collectors.joining("\n\n")),
                "question",
                question,
                "lacking",
                words.say("no-data"));
    }

    @Override
    public String gold(Words words) {
        return value(asked).map(indicator::answer).orElse(words.say("no-data"));
    }

    @Override
    public List<String> proof(Words words) {
        return proof(asked, words);
    }

    List<String> proof(int company, Words words) {
        List<String> steps = new ArrayList<>(List.of("For " + name(company, words) + ", with t = " + year + ":"));
        indicator.withParts().forEach(each -> steps.add(each.formula(words)));
        indicator
                .cells()
                .forEach(cell -> steps.add(cell.text(words) + " is "
                        + cell.value(statements.get(company), year)
                                .map(Words::figure)
                                .orElse("missing, and no identity holds it")));
        value(company)
                .ifPresent(value -> steps.add(
                        "That gives " + value.setScale(10, RoundingMode.HALF_UP).toPlainString() + ", or "
                                + indicator.answer(value) + "."));
        return steps;
    }

    private List<Term.Cell> freeCells() {
        return indicator.cells().stream()
                .filter(cell -> Line.FREE.contains(cell.line()))
                .toList();
    }
}
