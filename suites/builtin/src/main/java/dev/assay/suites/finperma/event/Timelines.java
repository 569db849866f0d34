package dev.assay.suites.finperma.event;

import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.Weighted;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The timelines of one length and spacing that an investor could have. It first counts the ways to reach each event,
 * so a draw never runs into a dead end, however tightly the events must be packed.
 */
public final class Timelines {
    private final Investor investor;
    private final List<Event> events;
    private final int length;
    /** For each event, how many come early enough to precede it. */
    private final int[] earlier;
    /** [k][i]: the summed weight of the chains of k events that use only the first i. */
    private final double[][] chains;

    private final Map<Group, Long> groups;
    private final List<List<Integer>> shocksByValence = new ArrayList<>();

    public Timelines(Catalogue catalogue, Investor investor, int length, int spacingDays, int shockSeverity) {
        this.investor = investor;
        this.length = length;
        events = catalogue.events().stream()
                .filter(event -> event.canHappenAt(investor.age()))
                .toList();
        groups = events.stream().collect(Collectors.groupingBy(this::group, Collectors.counting()));
        earlier = new int[events.size()];
        chains = new double[length][events.size() + 1];
        Arrays.fill(chains[0], 1);
        int before = 0;
        for (int i = 0; i < events.size(); i++) {
            long latest = events.get(i).date().toEpochDay() - spacingDays;
            while (events.get(before).date().toEpochDay() <= latest) {
                before++;
            }
            earlier[i] = before;
            double weight = weight(i);
            for (int k = 1; k < length; k++) {
                chains[k][i + 1] = chains[k][i] + weight * chains[k - 1][before];
            }
        }
        for (int valence : new int[] {-1, 1}) {
            List<Integer> shocks = IntStream.range(0, events.size())
                    .filter(i -> events.get(i).valence() == valence
                            && events.get(i).severity() >= shockSeverity
                            && chains[length - 1][earlier[i]] > 0)
                    .boxed()
                    .toList();
            if (!shocks.isEmpty()) {
                shocksByValence.add(shocks);
            }
        }
    }

    /** Whether no shock has enough events before it. */
    public boolean isEmpty() {
        return shocksByValence.isEmpty();
    }

    /** Spaced events in date order, ending with a shock that is as likely to be good as bad. */
    public List<Event> draw(Random random) {
        int at = Weighted.pick(
                shocksByValence.get(random.nextInt(shocksByValence.size())), this::weight, random.nextDouble());
        Deque<Event> timeline = new ArrayDeque<>(List.of(events.get(at)));
        for (int k = length - 1; k > 0; k--) {
            double mark = random.nextDouble() * chains[k][earlier[at]];
            at = earlier[at] - 1;
            while (chains[k][at] > mark) {
                at--;
            }
            timeline.addFirst(events.get(at));
        }
        return List.copyOf(timeline);
    }

    /** Whether it has every category, and a held sector, as far as the catalogue offers them to this investor. */
    public boolean isDiverse(List<Event> timeline) {
        Set<Group> missing = new HashSet<>(groups.keySet());
        timeline.forEach(event -> missing.remove(group(event)));
        if (groups.containsKey(Group.HELD_SECTOR)) {
            missing.remove(Group.OTHER_SECTOR);
        }
        return missing.isEmpty();
    }

    /** Each group weighs the same, so that a catalogue's rare kinds of event still turn up. */
    private double weight(int index) {
        return 1.0 / Objects.requireNonNull(groups.get(group(events.get(index))));
    }

    private Group group(Event event) {
        return switch (event.category()) {
            case MACRO -> Group.MACRO;
            case PERSONAL -> Group.PERSONAL;
            case INDUSTRY -> investor.holdsAny(event.sectors()) ? Group.HELD_SECTOR : Group.OTHER_SECTOR;
        };
    }

    private enum Group {
        MACRO,
        PERSONAL,
        HELD_SECTOR,
        OTHER_SECTOR
    }
}
