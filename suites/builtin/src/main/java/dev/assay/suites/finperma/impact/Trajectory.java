package dev.assay.suites.finperma.impact;

import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.State;
import java.util.List;
import java.util.stream.Stream;

/**
 * An investor and what happens to them, in date order. The last impact of a whole trajectory is the shock.
 *
 * @param spacingDays its events are at least this far apart, which is never under a week
 */
public record Trajectory(Investor investor, State initial, List<Impact> impacts, int spacingDays) {
    /** As it stands after this many events. */
    public Trajectory prefix(int events) {
        return new Trajectory(investor, initial, List.copyOf(impacts.subList(0, events)), spacingDays);
    }

    public Impact last() {
        return impacts.get(impacts.size() - 1);
    }

    /** The state after its last event. */
    public State state() {
        return impacts.isEmpty() ? initial : last().after();
    }

    Trajectory then(Impact impact) {
        return new Trajectory(
                investor,
                initial,
                Stream.concat(impacts.stream(), Stream.of(impact)).toList(),
                spacingDays);
    }
}
