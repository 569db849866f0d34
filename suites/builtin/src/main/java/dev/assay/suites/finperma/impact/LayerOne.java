package dev.assay.suites.finperma.impact;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.ImpactConstraint.Factors;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.State;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The deterministic layer of the impact model. It alone moves an investor's state, whoever narrates. */
record LayerOne(ImpactRules rules) {

    /** An event dated before the end of the past is taken to happen at that end. */
    Impact impact(Trajectory past, Event event, boolean shock) {
        return impact(past, event, shock, isContrarian(past.investor(), event));
    }

    Impact shockWithoutContrarians(Trajectory past, Event event) {
        return impact(past, event, true, false);
    }

    private Impact impact(Trajectory past, Event event, boolean shock, boolean contrarian) {
        Investor investor = past.investor();
        State state = past.state();
        Optional<Event> anchor = past.impacts().stream()
                .map(Impact::event)
                .filter(event::resembles)
                .reduce((earlier, later) -> later);
        Factors factors = factors(past, event, anchor, contrarian);
        int direction = factors.contrarian() ? 1 : event.valence();
        ImpactRules.Size size = rules.size();
        double target = Math.min(size.most(), factors.product())
                * (factors.contrarian() ? rules.contrarian().scale() : 1);
        double floor = shock ? size.leastShock() : 0;
        int room = direction > 0
                ? State.hundredths(rules.risk().most()) - state.risk()
                : state.risk() - State.hundredths(rules.risk().least());
        ImpactConstraint constraint = new ImpactConstraint(
                investor.id(),
                event.id(),
                investor.type(),
                room == 0 ? 0 : direction,
                limited(target, floor, room),
                limited(target * (1 - size.tolerance()), floor, room),
                limited(Math.min(size.most(), target * (1 + size.tolerance())), floor, room),
                temperament(investor).typical(),
                temperament(investor).forbidden(),
                anchor.map(Event::id).orElse(null),
                factors);
        return new Impact(event, constraint, state, moved(state, event, constraint));
    }

    private Factors factors(Trajectory past, Event event, Optional<Event> anchor, boolean contrarian) {
        Investor investor = past.investor();
        boolean bad = event.valence() < 0;
        LocalDate date = event.date();
        int age = investor.age();
        if (!past.impacts().isEmpty()) {
            date = Collections.max(List.of(date, past.last().event().date()));
            age += date.getYear() - past.impacts().get(0).event().date().getYear();
        }
        Investor.Traits traits = investor.traits();
        ImpactRules.Experience experience = rules.experience();
        double lived = experience.lived(age, date.getYear());
        double outlook = 1 + experience.slope() * event.valence() * (lived - experience.usualReturn());
        return new Factors(
                bad ? temperament(investor).bad() : temperament(investor).good(),
                rules.severity().get(event.severity() - 1),
                exposure(investor, event),
                rounded(1
                        + (bad
                                ? rules.traits().neuroticism() * (traits.neuroticism() - 0.5)
                                : rules.traits().extraversion() * (traits.extraversion() - 0.5))),
                rounded(Math.max(experience.least(), Math.min(experience.most(), outlook))),
                anchor.isPresent() ? reminder(anchor.get(), date) : 1,
                rounded(lived),
                contrarian);
    }

    private boolean isContrarian(Investor investor, Event event) {
        return event.valence() < 0
                && event.category() != Event.Category.PERSONAL
                && investor.type().isActive()
                && investor.traits().neuroticism() < rules.contrarian().neuroticismBelow();
    }

    private ImpactRules.Temperament temperament(Investor investor) {
        return Objects.requireNonNull(rules.types().get(investor.type()));
    }

    private double exposure(Investor investor, Event event) {
        ImpactRules.Exposure exposure = rules.exposure();
        return switch (event.category()) {
            case MACRO -> exposure.macro();
            case PERSONAL -> exposure.personal();
            case INDUSTRY -> investor.holdsAny(event.sectors()) ? exposure.heldSector() : exposure.otherSector();
        };
    }

    private double reminder(Event anchor, LocalDate date) {
        double halfLives = (double) ChronoUnit.DAYS.between(anchor.date(), date)
                / rules.anchor().halfLifeDays();
        return rounded(1 + rules.anchor().boost() * StrictMath.pow(2, -halfLives));
    }

    private static State moved(State state, Event event, ImpactConstraint constraint) {
        int size = State.hundredths(constraint.target());
        int move = constraint.direction() * size;
        Map<Sector, Integer> affinities = new EnumMap<>(state.affinities());
        event.sectors().forEach(sector -> affinities.put(sector, inRange(state.affinity(sector) + move)));
        int cashNeed = state.cashNeed() - (event.category() == Event.Category.PERSONAL ? event.valence() * size : 0);
        return new State(state.risk() + move, inRange(cashNeed), affinities);
    }

    private static int inRange(int hundredths) {
        return Math.max(0, Math.min(100, hundredths));
    }

    private static double limited(double size, double floor, int room) {
        return rounded(Math.min(Math.max(size, floor), room / 100.0));
    }

    private static double rounded(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }
}
