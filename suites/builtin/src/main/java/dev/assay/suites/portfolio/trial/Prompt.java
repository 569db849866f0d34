package dev.assay.suites.portfolio.trial;

import dev.assay.calendars.Market;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.market.MarketText;
import dev.assay.suites.wording.Phrasebook;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One decision in words. The rules are the same at every decision, so they come first, where a provider can cache them. */
final class Prompt {
    private final View view;
    private final MarketText market;
    private final Phrasebook words;

    Prompt(View view) {
        this.view = view;
        this.market = new MarketText(view.setting());
        this.words = Phrasebook.beside(Prompt.class, view.setting().language());
    }

    List<Message> messages() {
        return List.of(Message.system(rules()), Message.user(situation()));
    }

    private String rules() {
        String country = view.setting().market().word();
        List<String> rules = new ArrayList<>(List.of(
                words.text(view.delayed() ? "fills_later" : "fills"),
                words.text("long_only"),
                view.costs()
                        ? words.text(
                                "costs_" + country,
                                Map.of(
                                        "slippage",
                                        view.slippage()
                                                .movePointRight(2)
                                                .stripTrailingZeros()
                                                .toPlainString()))
                        : words.text("free"),
                words.text(view.fractional() ? "fractions" : "lots_" + country)));
        if (view.setting().market() == Market.CN) {
            rules.add(words.text("limits"));
        }
        String benchmark = view.setting().benchmark();
        if (benchmark != null) {
            rules.add(words.text("benchmark", Map.of("symbol", benchmark)));
        }
        if (view.masked()) {
            rules.add(market.maskNote() + words.text("masked"));
        }
        String role = words.text(
                "role",
                Map.of(
                        "market",
                        market.market(),
                        "interval",
                        market.interval(),
                        "currency",
                        view.setting().market().currency(),
                        "capital",
                        money(view.capital())));
        return list(role, rules.stream()) + "\n\n" + words.text("format");
    }

    private String situation() {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(words.text(
                "decision",
                Map.of(
                        "number",
                        Integer.toString(view.number()),
                        "decisions",
                        Integer.toString(view.decisions()),
                        "time",
                        view.time())));
        for (View.Stock stock : view.stocks()) {
            paragraphs.add(words.text("stock", Map.of("symbol", stock.symbol(), "least", money(stock.smallestOrder())))
                    + "\n" + market.brief(stock.chart()) + "\n" + market.indicators(stock.chart()));
        }
        paragraphs.add(market.news(view.headlines()).orElse(""));
        paragraphs.add(words.text("account", Map.of("equity", money(view.equity()), "cash", money(view.cash()))));
        paragraphs.add(list(
                words.text("positions"),
                view.stocks().stream().filter(View.Stock::isHeld).map(this::position)));
        paragraphs.add(list(words.text("trades"), view.trades().stream().map(this::deal)));
        paragraphs.add(list(words.text("pending"), view.pending().stream().map(this::deal)));
        paragraphs.add(list(
                words.text("refusals"),
                view.refusals().stream()
                        .map(refusal -> refusal.symbol() + ": "
                                + words.text(Json.tree(refusal.reason()).asText()))));
        paragraphs.add(words.text("ask"));
        return paragraphs.stream().filter(paragraph -> !paragraph.isEmpty()).collect(Collectors.joining("\n\n"));
    }

    private String position(View.Stock stock) {
        return words.text(
                        "position",
                        Map.of(
                                "symbol",
                                stock.symbol(),
                                "value",
                                money(stock.value()),
                                "gain",
                                MarketText.change(stock.gain())))
                + (stock.locked().signum() == 0 ? "" : words.text("locked", Map.of("value", money(stock.locked()))));
    }

    private String deal(View.Deal deal) {
        BigDecimal amount = deal.amount();
        return (deal.time() == null ? "" : deal.time() + " ")
                + words.text(Json.tree(deal.side()).asText()) + " " + deal.symbol() + " "
                + (amount == null ? Orders.ALL : money(amount));
    }

    /** The cents of a position would help to work out a masked price. Rounding up keeps "sell its value" meaning all. */
    private String money(BigDecimal amount) {
        BigDecimal shown = amount.setScale(view.masked() ? 0 : 2, RoundingMode.UP);
        return (shown.remainder(BigDecimal.ONE).signum() == 0 ? shown.setScale(0, RoundingMode.UP) : shown)
                .toPlainString();
    }

    /** Empty without lines. */
    private static String list(String title, Stream<String> lines) {
        String body = lines.map(line -> "\n- " + line).collect(Collectors.joining());
        return body.isEmpty() ? "" : title + body;
    }
}
