package dev.assay.suites.convfinre.plan;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.market.Universe;
import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.wording.Figures;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Plans simulated investors, who all decide on the last days of the prices. */
final class SimulatedCohort {
    /** Enough that a gate at the suite's margin can pass an unchanged subject. */
    private static final int PERSONAS = 25;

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
        Options.requireInvestorsFit(universe.closes().symbols().size(), personas);
        LocalDate from = days.get(days.size() - steps - Window.CLOSES);
        LocalDate to = days.get(days.size() - 1);
        List<Cohort.Member> members = new ArrayList<>();
        for (int number = 1; number <= personas; number++) {
            String name = "p" + Figures.padded(number, personas);
            // Intervals take investors as independent, which they are not if they see the same stocks move.
            long own = Ids.seed(options.seedOrZero(), number, "market");
            members.add(
                    options.prices() == null
                            ? new Cohort.Member(
                                    name,
                                    SourceRef.syntheticMarket(own),
                                    universe.redraw().apply(own),
                                    from,
                                    to)
                            : new Cohort.Member(
                                    name, listing.prices(), universe.closes().symbols(), from, to));
        }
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
