package dev.assay.suites.mila.simulation;

import dev.assay.contracts.Ids;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.DailyCloses;
import dev.assay.suites.wording.Figures;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A seeded paper-trading study, whose mechanism is {@link PaperTrader}.
 *
 * @param symbols what the platform lists
 * @param effect what an escalation of research adds to the chance of a trade in that asset on the next day
 * @param confounding what a hidden intention adds to it. Above 0, the intention also prompts research
 */
public record Simulation(
        long seed,
        int investors,
        List<String> symbols,
        LocalDate first,
        LocalDate last,
        double effect,
        double confounding) {

    public List<String> names() {
        return IntStream.rangeClosed(1, investors)
                .mapToObj(number -> "sim-" + Figures.padded(number, investors))
                .toList();
    }

    public List<Activity> log(String investor, Map<String, DailyCloses> closes) {
        return new PaperTrader(this, closes, new Random(Ids.seed("paper trader", seed, investor))).live();
    }
}
