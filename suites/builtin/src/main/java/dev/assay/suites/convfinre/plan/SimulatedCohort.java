package dev.assay.suites.convfinre.plan;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.convfinre.market.Universe;
import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.wording.Figures;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Plans simulated investors, who all decide on the last days of the prices. */
final class SimulatedCohort {
    private static final int PERSONAS = 10;
    private static final int STEPS = 23;

    private SimulatedCohort() {}

    static Cohort of(Options options, Listing listing, SourceReader sources) {
        int wanted = Objects.requireNonNullElse(options.steps(), STEPS);
        Universe universe = universe(options, listing, sources, wanted);
        List<LocalDate> days = universe.closes().commonDays();
        int steps = Math.min(wanted, days.size() - Window.CLOSES);
        int least = Objects.requireNonNullElse(options.steps(), 1);
        if (steps < least) {
            throw new BadInput("the candidates share only " + days.size() + " days of prices, but "
                    + (least == 1 ? "one step needs " : least + " steps need ") + (least + Window.CLOSES));
        }
        Options.requireStepsFit(universe.closes().symbols().size(), steps);
        List<String> notes =
                new ArrayList<>(List.of("The investors, their questionnaires and their choices are synthetic."));
        notes.addAll(universe.notes());
        if (steps < wanted) {
            notes.add("The prices allow only " + steps + " of the usual " + STEPS + " steps.");
        }
        int personas = Objects.requireNonNullElse(options.personas(), PERSONAS);
        LocalDate from = days.get(days.size() - steps - Window.CLOSES);
        List<Cohort.Member> members = IntStream.rangeClosed(1, personas)
                .mapToObj(number ->
                        new Cohort.Member("p" + Figures.padded(number, personas), from, days.get(days.size() - 1)))
                .toList();
        return new Cohort(universe.closes(), members, steps, notes);
    }

    private static Universe universe(Options options, Listing listing, SourceReader sources, int steps) {
        int offered = listing.stocks().size();
        int count = options.universe() == null ? options.stocksOrTen() : offered;
        if (offered > count) {
            return Universe.byBeta(
                    sources,
                    listing.prices(),
                    listing.stocks(),
                    listing.benchmark(),
                    count,
                    steps,
                    options.seedOrZero());
        }
        return new Universe(
                listing.closes(sources),
                offered == count
                        ? List.of()
                        : List.of("The prices hold only " + offered + " stocks, so all are candidates."));
    }
}
