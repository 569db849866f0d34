package dev.assay.suites.mila.simulation;

import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.DailyCloses;
import dev.assay.suites.mila.evidence.Book;
import dev.assay.suites.mila.evidence.Days;
import dev.assay.suites.mila.evidence.Interest;
import dev.assay.suites.wording.Figures;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One simulated investor, who follows a list of assets. Quote views follow from fondness for an asset, and research from
 * recent views and the last price move. Trades follow from fondness, from having traded the day before, and from the
 * planted effects. Research does not depend on trades, so without confounding a placebo finds nothing.
 */
final class PaperTrader {
    private static final BigDecimal FUNDS = BigDecimal.valueOf(100_000);
    private static final int FOLLOWED = 12;
    private static final double INACTIVE_SHARE = 0.15;
    private static final double USUAL_FONDNESS = 0.35;

    // Chances are for one asset on one day.
    private static final double TRADE_CHANCE = 0.009;
    private static final double AFTER_A_TRADING_DAY = 5;
    private static final double INTENTION_BEGINS = 0.03;
    private static final double INTENTION_ENDS = 0.15;

    // The log odds of research.
    private static final double RESEARCH = -3.3;
    private static final double RESEARCH_PER_VIEW_DAY = 0.25;
    private static final double RESEARCH_PER_MOVE = 15;
    private static final double RESEARCH_WITH_INTENTION = 2;

    private static final List<String> GOALS = List.of(
            "I am saving for retirement, so I want shares that I can keep for years.",
            "I am after quick gains, and I accept big swings.",
            "I want to be careful and keep my money safe while I learn.");

    private final Simulation study;
    private final Map<String, DailyCloses> closes;
    private final Random random;
    private final double keenness;
    private final double diligence;
    private final double orderAmount;
    private final boolean followsTrends;
    private final String goal;
    private final List<Followed> followed = new ArrayList<>();
    private final List<Activity> log = new ArrayList<>();
    private Book book = Book.EMPTY;
    private LocalDateTime clock = LocalDateTime.MIN;

    private static final class Followed {
        final String asset;
        final double fondness;
        final Interest interest = new Interest();
        boolean intended;

        Followed(String asset, double fondness) {
            this.asset = asset;
            this.fondness = fondness;
        }
    }

    PaperTrader(Simulation study, Map<String, DailyCloses> closes, Random random) {
        this.study = study;
        this.closes = closes;
        this.random = random;
        keenness = TRADE_CHANCE * (chance(INACTIVE_SHARE) ? 0.1 : StrictMath.exp(0.4 * random.nextGaussian()));
        diligence = 0.4 * random.nextGaussian();
        orderAmount = FUNDS.doubleValue() * (0.02 + 0.05 * random.nextDouble());
        followsTrends = chance(0.6);
        goal = GOALS.get(random.nextInt(GOALS.size()));
    }

    List<Activity> live() {
        List<String> unknown = new ArrayList<>(study.symbols());
        Collections.shuffle(unknown, random);
        while (followed.size() < FOLLOWED && !unknown.isEmpty()) {
            follow(unknown);
        }
        settle(Activity.money(study.first().atStartOfDay(), Activity.Kind.CASH, FUNDS));
        boolean traded = false;
        for (int day = 0; day <= Days.between(study.first(), study.last()); day++) {
            LocalDate date = Days.plus(study.first(), day);
            List<String> decided = decide(day, keenness * (traded ? AFTER_A_TRADING_DAY : 1), unknown);
            clock = date.atTime(9, 30);
            for (Followed each : followed) {
                browse(each, day, date);
            }
            if (chance(0.03)) {
                event(Activity.Kind.CHAT, null, goal);
            }
            decided.forEach(asset -> trade(asset, date));
            traded = !decided.isEmpty();
        }
        return log;
    }

    /** From what happened up to the day before. Now and then an asset is bought on impulse, and followed from then on. */
    private List<String> decide(int day, double urge, List<String> unknown) {
        List<String> decided = new ArrayList<>();
        for (Followed each : followed) {
            if (chance(urge * each.fondness / USUAL_FONDNESS
                    + (each.interest.escalates(day - 1) ? study.effect() : 0)
                    + (each.intended ? study.confounding() : 0))) {
                decided.add(each.asset);
            }
        }
        if (chance(2 * urge) && !unknown.isEmpty() && followed.size() < 2 * FOLLOWED) {
            decided.add(follow(unknown));
        }
        return decided;
    }

    private String follow(List<String> unknown) {
        String asset = unknown.remove(unknown.size() - 1);
        followed.add(new Followed(asset, USUAL_FONDNESS + 0.5 * (random.nextDouble() - 0.5)));
        return asset;
    }

    private void browse(Followed each, int day, LocalDate date) {
        each.intended = each.intended ? !chance(INTENTION_ENDS) : chance(INTENTION_BEGINS);
        double move = change(each.asset, Days.plus(date, -1), 1);
        double odds = StrictMath.exp(RESEARCH
                + diligence
                + RESEARCH_PER_VIEW_DAY * each.interest.viewDays(day, 5)
                + RESEARCH_PER_MOVE * Math.abs(move)
                + (each.intended && study.confounding() > 0 ? RESEARCH_WITH_INTENTION : 0));
        if (chance(each.fondness)) {
            each.interest.view(day);
            for (int views = random.nextInt(3); views >= 0; views--) {
                event(Activity.Kind.VIEW, each.asset, null);
            }
        }
        if (chance(odds / (1 + odds))) {
            each.interest.research(day);
            switch (random.nextInt(3)) {
                case 0 -> event(Activity.Kind.DETAIL, each.asset, null);
                case 1 -> event(Activity.Kind.SEARCH, each.asset, each.asset + " outlook");
                default ->
                    event(
                            Activity.Kind.NEWS,
                            each.asset,
                            "Synthetic news: " + each.asset + " closed " + Figures.percent(Math.abs(move), 1)
                                    + (move < 0 ? " lower" : " higher") + " in the last session.");
            }
        }
    }

    /** A holder sells what the style disfavours, and more readily at a gain. Orders fill at the close. */
    private void trade(String asset, LocalDate date) {
        double price = price(asset, date);
        Book.Position position = book.positions().get(asset);
        double cash = Objects.requireNonNull(book.cash()).doubleValue();
        boolean favoured = (change(asset, Days.plus(date, -1), 5) > 0) == followsTrends;
        boolean gaining =
                position != null && price(asset, Days.plus(date, -1)) > Objects.requireNonNull(position.cost());
        if (position != null && (cash < orderAmount || chance((favoured ? 0.4 : 0.8) + (gaining ? 0.15 : 0)))) {
            BigDecimal quantity = chance(0.7)
                    ? position.quantity()
                    : position.quantity().divide(BigDecimal.valueOf(2), 0, RoundingMode.UP);
            settle(Activity.trade(tick(), Activity.Kind.SELL, asset, quantity, BigDecimal.valueOf(price)));
        } else {
            double amount = Math.min(orderAmount * (0.7 + 0.6 * random.nextDouble()), cash / 2);
            settle(Activity.trade(
                    tick(),
                    Activity.Kind.BUY,
                    asset,
                    BigDecimal.valueOf(Math.max(1, (long) (amount / price))),
                    BigDecimal.valueOf(price)));
        }
    }

    private void settle(Activity record) {
        log.add(record);
        book = book.after(List.of(record));
    }

    private void event(Activity.Kind kind, @Nullable String asset, @Nullable String text) {
        log.add(Activity.event(tick(), kind, asset, text));
    }

    private LocalDateTime tick() {
        clock = clock.plusMinutes(1 + random.nextInt(4));
        return clock;
    }

    private double change(String asset, LocalDate date, int days) {
        return price(asset, date) / price(asset, Days.plus(date, -days)) - 1;
    }

    private double price(String asset, LocalDate date) {
        return Objects.requireNonNull(closes.get(asset)).asOf(date).orElseThrow();
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
