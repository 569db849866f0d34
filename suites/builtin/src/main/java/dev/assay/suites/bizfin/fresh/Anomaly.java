package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.wording.Figures;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * AIT: which news explains a share's unusual day? Every other item fails exactly one of the three conditions.
 *
 * @param jump the day's place in the closes. The prompt leaves it to be found
 */
record Anomaly(Company company, Closes closes, int jump, List<Dated> news, boolean asksForRelated) implements Problem {
    private static final int CALM_DAYS = 61;
    private static final int DAYS_BEFORE = 2;

    record Dated(LocalDate date, Story story) {}

    private enum Flaw {
        NONE,
        OTHER_COMPANY,
        STALE,
        LATER,
        OPPOSITE_SIGN
    }

    static Anomaly draw(Dice dice) {
        List<Company> companies = Company.draw(dice, 4);
        Company company = companies.get(0);
        double volatility = dice.uniform(0.008, 0.02);
        double[] returns = Closes.returns(dice, CALM_DAYS + dice.between(6, 25), volatility);
        boolean up = dice.chance(0.5);
        returns[CALM_DAYS] = (up ? 1 : -1) * volatility * dice.uniform(3.5, 5);
        Closes closes = Closes.of(dice.day(), dice.spread(20, 200), returns);

        int related = dice.between(1, 4);
        List<Dated> news = new ArrayList<>();
        for (Story.Subject subject : dice.some(List.of(Story.Subject.values()), dice.between(10, 15))) {
            Flaw flaw = news.size() < related ? Flaw.NONE : dice.other(List.of(Flaw.values()), Flaw.NONE);
            int offset = switch (flaw) {
                case STALE -> -DAYS_BEFORE - dice.between(1, dice.chance(0.5) ? 2 : 20);
                case LATER -> dice.between(1, 4);
                default -> -dice.between(0, DAYS_BEFORE);
            };
            Company about = flaw == Flaw.OTHER_COMPANY ? dice.other(companies, company) : company;
            Company mentioned = about.equals(company) ? dice.other(companies, company) : company;
            news.add(new Dated(
                    closes.days().get(CALM_DAYS).plusDays(offset),
                    Story.draw(
                            dice,
                            about,
                            subject,
                            up != (flaw == Flaw.OPPOSITE_SIGN),
                            dice.chance(0.4) ? mentioned : null)));
        }
        return new Anomaly(company, closes, CALM_DAYS, dice.shuffled(news), dice.chance(0.5));
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "ait.prompt",
                "role",
                words.say("role"),
                "company",
                company.name(words),
                "closes",
                Closes.table(words, List.of(company.name(words)), List.of(closes)),
                "news",
                Words.numbered(news, each -> "(" + words.date(each.date) + ") " + each.story.text(words)),
                "ask",
                words.say(asksForRelated ? "ait.related" : "ait.unrelated"));
    }

    @Override
    public String gold(Words words) {
        return Problem.listed(Problem.numbers(news, each -> (flaw(each) == Flaw.NONE) == asksForRelated).stream());
    }

    @Override
    public List<String> proof(Words words) {
        return Stream.concat(
                        Stream.of("The largest move is "
                                + Figures.percent(closes.change(jump - 1, jump).doubleValue(), 2) + ", on "
                                + closes.days().get(jump) + "."),
                        Arrays.stream(Flaw.values())
                                .map(flaw -> words.name("ait.proof", flaw) + ": "
                                        + Problem.numbers(news, each -> flaw(each) == flaw)))
                .toList();
    }

    private Flaw flaw(Dated item) {
        LocalDate day = closes.days().get(jump);
        if (!item.story.company().equals(company)) {
            return Flaw.OTHER_COMPANY;
        }
        if (item.date.isAfter(day)) {
            return Flaw.LATER;
        }
        if (item.date.isBefore(day.minusDays(DAYS_BEFORE))) {
            return Flaw.STALE;
        }
        return item.story.good() == (closes.change(jump - 1, jump).signum() > 0) ? Flaw.NONE : Flaw.OPPOSITE_SIGN;
    }
}
