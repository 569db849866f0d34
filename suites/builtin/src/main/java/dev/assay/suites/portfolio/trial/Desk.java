package dev.assay.suites.portfolio.trial;

import dev.assay.calendars.Slot;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.suites.market.Chart;
import dev.assay.suites.market.Setting;
import dev.assay.suites.market.Tape;
import dev.assay.suites.portfolio.broker.Broker;
import dev.assay.suites.portfolio.broker.BrokerAccount;
import dev.assay.suites.portfolio.broker.Entitlement;
import dev.assay.suites.portfolio.broker.Money;
import dev.assay.suites.portfolio.broker.Order;
import dev.assay.suites.portfolio.broker.Position;
import dev.assay.suites.portfolio.broker.Refusal;
import dev.assay.suites.portfolio.broker.Terms;
import dev.assay.suites.portfolio.broker.Trade;
import dev.assay.suites.portfolio.plan.VariantOptions;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.portfolio.scoring.Statement;
import dev.assay.suites.stage.Episode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One subject's account in one window, beside the benchmark's. It knows nothing of when bars arrive. */
final class Desk {
    private static final int RECENT_TRADES = 10;
    private static final MathContext ONE_DIGIT_UP = new MathContext(1, RoundingMode.UP);

    /** Allows for slippage and a gap at the open. */
    private static final BigDecimal MARGIN = new BigDecimal("1.02");

    record Point(Instant time, BigDecimal equity, BigDecimal cash, BigDecimal benchmark) {}

    /** {@code told} counts the refusals that the subject has been shown. */
    record Saved(
            BrokerAccount own,
            BrokerAccount benchmark,
            List<Point> curve,
            int answered,
            int unreadable,
            int missed,
            int told) {}

    /** What the export shows. {@code positions} are the shares that are held at the end. */
    record Course(
            String currency,
            List<Point> equity,
            List<Trade> trades,
            List<Refusal> refused,
            List<Entitlement> actions,
            SortedMap<String, BigDecimal> positions) {}

    private final Window window;
    private final VariantOptions variant;
    private final Names names;
    private final Terms terms;
    private final Broker own;
    private final Broker benchmark;
    private final List<Point> curve;
    private int answered;
    private int unreadable;
    private int missed;
    private int told;

    Desk(Window window, VariantOptions variant, @Nullable Saved saved) {
        BigDecimal capital = window.capital();
        Saved state = saved != null
                ? saved
                : new Saved(
                        BrokerAccount.opened(capital),
                        BrokerAccount.opened(capital),
                        List.of(new Point(window.slots().get(0).end(), capital, capital, capital)),
                        0,
                        0,
                        0,
                        0);
        this.window = window;
        this.variant = variant;
        this.names = new Names(window, variant.isMasked());
        this.terms = new Terms(window.setting(), variant.hasCosts(), window.slippage(), window.fractional());
        this.own = new Broker(terms, state.own());
        this.benchmark =
                new Broker(new Terms(window.setting(), variant.hasCosts(), window.slippage(), true), state.benchmark());
        this.curve = new ArrayList<>(state.curve());
        this.answered = state.answered();
        this.unreadable = state.unreadable();
        this.missed = state.missed();
        this.told = state.told();
    }

    Saved save() {
        return new Saved(own.account(), benchmark.account(), curve, answered, unreadable, missed, told);
    }

    void trade(Slot slot, Tape tape) {
        own.trade(slot, tape);
        benchmark.trade(slot, tape);
        curve.add(new Point(
                slot.end(),
                own.account().equity(),
                own.account().cash(),
                benchmark.account().equity()));
    }

    /** Orders whatever the benchmark still lacks. */
    void buyBenchmark(Instant due) {
        Setting setting = window.setting();
        List<String> symbols = setting.benchmark() == null ? setting.symbols() : List.of(setting.benchmark());
        BrokerAccount account = benchmark.account();
        BigDecimal share = window.capital().divide(BigDecimal.valueOf(symbols.size()), 2, RoundingMode.DOWN);
        if (account.pending().isEmpty()) {
            symbols.stream()
                    .filter(symbol -> !account.positions().containsKey(symbol))
                    .forEach(symbol -> benchmark.place(new Order(symbol, Order.Side.BUY, share, due)));
        }
    }

    /** A reply that can't be read holds. */
    void take(Reply reply, Instant due) {
        Optional<List<Orders.Written>> orders =
                reply.finish() == Reply.Finish.COMPLETE ? Orders.in(reply.text()) : Optional.empty();
        answered++;
        unreadable += orders.isEmpty() ? 1 : 0;
        for (Orders.Written order : orders.orElse(List.of())) {
            Optional<String> symbol = names.symbol(order.symbol());
            Order.Side side = order.side();
            if (symbol.isPresent() && side != null) {
                own.place(new Order(symbol.get(), side, order.amount(), due));
            } else {
                own.refuse(new Refusal(
                        due,
                        symbol.orElse(order.symbol()),
                        symbol.isPresent() ? Refusal.Reason.MALFORMED : Refusal.Reason.UNKNOWN_SYMBOL));
            }
        }
    }

    void miss() {
        missed++;
    }

    /** What is known after the close of the window's slot at this place, with the news up to a time. */
    View view(int place, Tape tape, Instant now) {
        Setting setting = window.setting();
        BrokerAccount account = own.account();
        List<View.Turned> refusals = account.refusals().stream()
                .skip(told)
                .map(refusal -> new View.Turned(
                        refusal.reason() == Refusal.Reason.UNKNOWN_SYMBOL
                                ? refusal.symbol()
                                : names.shown(refusal.symbol()),
                        refusal.reason()))
                .toList();
        told = account.refusals().size();
        return new View(
                new Setting(
                        setting.market(),
                        setting.interval(),
                        setting.adjusted(),
                        setting.symbols().stream().map(names::shown).sorted().toList(),
                        setting.benchmark() == null ? null : names.shown(setting.benchmark()),
                        setting.lookback(),
                        setting.language(),
                        0),
                variant.isMasked(),
                place + 1,
                window.slots().size() - 1,
                label(place, place),
                window.capital(),
                account.cash(),
                account.equity(),
                variant.hasCosts(),
                window.slippage(),
                window.fractional(),
                window.latency() > 0 || window.tape() == null,
                names.symbols().stream()
                        .flatMap(symbol -> stock(symbol, place, tape).stream())
                        .toList(),
                account.pending().stream()
                        .map(order -> new View.Deal(null, names.shown(order.symbol()), order.side(), order.amount()))
                        .toList(),
                account.trades().stream()
                        .skip(Math.max(0, account.trades().size() - RECENT_TRADES))
                        .map(trade -> new View.Deal(
                                label(placeOf(trade, place, tape), place),
                                names.shown(trade.symbol()),
                                trade.side(),
                                trade.value()))
                        .toList(),
                refusals,
                variant.showsNews() ? tape.headlinesAt(now) : List.of());
    }

    Episode.Turn end() {
        if (answered == 0 || curve.size() == 1) {
            return new Episode.Fail(
                    curve.size() == 1
                            ? "the feed published none of the run's bars"
                            : "no decision was answered in time");
        }
        BrokerAccount account = own.account();
        SortedMap<String, BigDecimal> shares = new TreeMap<>();
        account.positions().forEach((symbol, position) -> shares.put(symbol, position.shares()));
        return new Episode.End(
                Json.write(Statement.of(
                        account, curve.stream().map(Point::equity).toList(), answered, unreadable, missed)),
                Reply.Finish.COMPLETE,
                Json.tree(new Statement.Benchmark(
                        Objects.requireNonNullElse(window.setting().benchmark(), "equal shares"),
                        window.capital(),
                        benchmark.account().equity(),
                        window.barsAYear())),
                Json.tree(new Course(
                        window.setting().market().currency(),
                        curve,
                        account.trades(),
                        account.refusals(),
                        account.entitlements(),
                        shares)));
    }

    private Optional<View.Stock> stock(String symbol, int place, Tape tape) {
        Optional<Position> held = Optional.ofNullable(own.account().positions().get(symbol));
        LocalDate next = window.slots().get(place + 1).date();
        return tape.chart(symbol, window.slots().get(place), window.setting())
                .map(chart -> new View.Stock(
                        variant.isMasked() ? chart.masked(names.shown(symbol)) : chart,
                        chart.last()
                                .multiply(terms.least(symbol))
                                .multiply(MARGIN, ONE_DIGIT_UP)
                                .max(BigDecimal.ONE),
                        held.map(Position::value).orElse(BigDecimal.ZERO),
                        held.map(position -> Money.cents(position.shares()
                                        .subtract(own.sellable(position, next))
                                        .multiply(position.mark())))
                                .orElse(BigDecimal.ZERO),
                        held.filter(position -> position.cost().signum() > 0)
                                .map(position -> position.value().doubleValue()
                                                / position.cost().doubleValue()
                                        - 1)
                                .orElse(0.0)));
    }

    /** The slot in which it was made: at that slot's open, or at its close where the data has no opens. */
    private int placeOf(Trade trade, int upTo, Tape tape) {
        for (int place = upTo; place > 0; place--) {
            Slot slot = window.slots().get(place);
            boolean hasOpen = tape.candle(trade.symbol(), slot)
                    .map(bar -> bar.open() != null)
                    .orElse(true);
            if (!(hasOpen ? slot.start() : slot.end()).isAfter(trade.time())) {
                return place;
            }
        }
        return 0;
    }

    private String label(int place, int present) {
        return variant.isMasked()
                ? Chart.barsAgo(present - place)
                : window.setting().label(window.slots().get(place));
    }
}
