package dev.assay.suites.convfinre.dialogue;

import dev.assay.suites.convfinre.item.Gold;
import dev.assay.suites.convfinre.market.Stock;
import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.wording.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One step's talk: three experts advise, and the client chooses. It tells of nothing after the step's window. */
final class StepTemplate {
    static final List<String> EXPERTS = List.of("rationalist", "momentum", "safety");

    /** A fraction that rounds to 0.0%. */
    private static final double NEGLIGIBLE = 0.0005;

    /** The step before this one. */
    record Previous(Window window, String choice) {}

    private final Window window;
    private final Gold gold;
    private final @Nullable Previous previous;
    private final Voice voice;

    StepTemplate(Window window, Gold gold, @Nullable Previous previous, Voice voice) {
        this.window = window;
        this.gold = gold;
        this.previous = previous;
        this.voice = voice;
    }

    /** The experts' lines, and then the client's. */
    List<Line> lines() {
        List<List<String>> views = List.of(gold.utility(), gold.momentum(), gold.safety());
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < EXPERTS.size(); i++) {
            lines.add(advice(EXPERTS.get(i), window.stock(views.get(i).get(0))));
        }
        if (previous != null && previous.window().last().isBefore(window.last())) {
            String held = previous.choice();
            double result = window.stock(held).lastClose()
                            / previous.window().stock(held).lastClose()
                    - 1;
            lines.add(new Line(
                    "client_looking_back", voice.say("result." + direction(result), slots(held, result)), held));
        }
        String choice = gold.choice();
        lines.add(new Line("client_choosing", voice.say("choice." + reason(), Map.of("stock", choice)), choice));
        return lines;
    }

    private Line advice(String expert, Stock stock) {
        double change = stock.cumulativeReturn();
        double dip = stock.drawdown();
        String text = voice.say(
                "advice." + expert,
                Map.of(
                        "stock", stock.ticker(),
                        "change", voice.say("change." + direction(change), slots(stock.ticker(), change)),
                        "dip", voice.say(dip < NEGLIGIBLE ? "dip.none" : "dip.some", slots(stock.ticker(), dip))));
        return new Line(expert, text, stock.ticker());
    }

    /** The first that is true of the choice. */
    private String reason() {
        String choice = gold.choice();
        if (choice.equals(gold.utility().get(0))) {
            return "rationalist";
        }
        if (previous != null && choice.equals(previous.choice())) {
            return "again";
        }
        if (choice.equals(gold.momentum().get(0))) {
            return "momentum";
        }
        return choice.equals(gold.safety().get(0))
                ? "safety"
                : direction(window.stock(choice).cumulativeReturn());
    }

    private static String direction(double change) {
        return Math.abs(change) < NEGLIGIBLE ? "flat" : change > 0 ? "up" : "down";
    }

    private static Map<String, String> slots(String ticker, double fraction) {
        return Map.of("stock", ticker, "size", Figures.percent(Math.abs(fraction), 1));
    }
}
