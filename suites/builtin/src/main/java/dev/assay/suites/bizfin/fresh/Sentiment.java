package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.wording.Figures;
import dev.assay.suites.wording.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** SA: an investor's panic by a rubric that the prompt prints, from holdings, the market, news and their questions. */
record Sentiment(Temper temper, List<Holding> holdings, Closes index, List<Story> news, List<Asked> questions)
        implements Problem {
    private static final int INDEX_DAYS = 12;

    enum Temper {
        CAUTIOUS("1.3"),
        BALANCED("1"),
        AGGRESSIVE("0.7");

        private final BigDecimal sensitivity;

        Temper(String sensitivity) {
            this.sensitivity = new BigDecimal(sensitivity);
        }
    }

    enum Tone {
        WORRIED,
        CALM,
        FACTUAL
    }

    /** @param shares 0 for a stock that is only watched */
    record Holding(Company company, int shares, BigDecimal cost, BigDecimal last) {}

    /** @param place among the phrasebooks' questions in that tone */
    record Asked(Tone tone, int place) {}

    /** The band is relative, so golds are spread evenly in ratio: no constant then holds many more than another. */
    static Sentiment draw(Dice dice) {
        double aim = dice.spread(12, 92);
        return Dice.until(() -> any(dice), drawn -> {
            BigDecimal score = drawn.unclamped();
            return Math.abs(score.doubleValue() - aim) < 0.15 * aim && Computation.isClear(score, 1);
        });
    }

    private static Sentiment any(Dice dice) {
        List<Company> companies = dice.shuffled(Company.draw(dice, dice.between(5, 8)));
        double drift = dice.uniform(-0.18, 0.18);
        List<Holding> holdings = new ArrayList<>();
        for (Company company : companies) {
            double cost = dice.spread(8, 200);
            holdings.add(new Holding(
                    company,
                    holdings.size() < 2 ? 0 : 100 * dice.between(1, 30),
                    Dice.cents(cost),
                    Dice.cents(cost * (1 + drift + dice.uniform(-0.2, 0.2)))));
        }
        List<Asked> questions = Arrays.stream(Tone.values())
                .flatMap(tone -> IntStream.range(
                                0,
                                Words.book(Language.EN)
                                        .ways(Words.key("sa", tone))
                                        .size())
                        .mapToObj(place -> new Asked(tone, place)))
                .toList();
        return new Sentiment(
                dice.one(List.of(Temper.values())),
                dice.shuffled(holdings),
                Closes.of(dice.day(), dice.uniform(2500, 5000), Closes.returns(dice, INDEX_DAYS, 0.015)),
                dice.some(List.of(Story.Subject.values()), dice.between(5, 9)).stream()
                        .map(subject -> Story.draw(dice, dice.one(companies), subject, dice.chance(0.5), null))
                        .toList(),
                dice.some(questions, dice.between(4, 7)));
    }

    @Override
    public String prompt(Words words) {
        List<List<String>> rows =
                new ArrayList<>(List.of(Words.book(words.language()).ways("sa.columns")));
        holdings.forEach(each -> rows.add(List.of(
                each.company.name(words),
                Integer.toString(each.shares),
                Words.figure(each.cost),
                Words.figure(each.last))));
        return words.say(
                "sa.prompt",
                "role",
                words.say("role"),
                "profile",
                words.say("sa.profile", "temper", words.name("sa", temper)),
                "holdings",
                Words.table(rows),
                "index",
                Closes.table(words, List.of(words.say("sa.index")), List.of(index)),
                "news",
                Words.numbered(news, story -> story.text(words)),
                "questions",
                Words.numbered(questions, asked -> words.entry(Words.key("sa", asked.tone), asked.place)));
    }

    @Override
    public String gold(Words words) {
        return unclamped()
                .max(BigDecimal.TEN)
                .min(BigDecimal.valueOf(95))
                .setScale(1, RoundingMode.HALF_UP)
                .toPlainString();
    }

    @Override
    public List<String> proof(Words words) {
        return List.of(
                "k is " + temper.sensitivity + ".",
                "The portfolio returned " + Figures.percent(portfolioReturn().doubleValue(), 4) + ", and the index "
                        + Figures.percent(indexReturn().doubleValue(), 4) + ".",
                "Of the news on holdings, " + counted(false) + " is bad and " + counted(true) + " good.",
                "Of the questions, " + asked(Tone.WORRIED) + " are worried and " + asked(Tone.CALM) + " calm.",
                "The rubric gives " + gold(words) + ".");
    }

    private BigDecimal unclamped() {
        BigDecimal market = portfolioReturn()
                .multiply(BigDecimal.valueOf(150))
                .add(indexReturn().movePointRight(2));
        return BigDecimal.valueOf(50
                        + 5L * (counted(false).size() - counted(true).size())
                        + 8L * (asked(Tone.WORRIED).size() - asked(Tone.CALM).size()))
                .subtract(temper.sensitivity.multiply(market));
    }

    private BigDecimal portfolioReturn() {
        return total(Holding::last).divide(total(Holding::cost), Term.PRECISION).subtract(BigDecimal.ONE);
    }

    private BigDecimal total(Function<Holding, BigDecimal> price) {
        return holdings.stream()
                .map(each -> price.apply(each).multiply(BigDecimal.valueOf(each.shares)))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private BigDecimal indexReturn() {
        return index.change(INDEX_DAYS - 6, INDEX_DAYS - 1);
    }

    private List<Integer> counted(boolean good) {
        return Problem.numbers(
                news,
                story -> story.good() == good
                        && holdings.stream().anyMatch(each -> each.shares > 0 && each.company.equals(story.company())));
    }

    private List<Integer> asked(Tone tone) {
        return Problem.numbers(questions, question -> question.tone == tone);
    }
}
