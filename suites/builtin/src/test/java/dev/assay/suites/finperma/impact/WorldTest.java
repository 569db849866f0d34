package dev.assay.suites.finperma.impact;

import static dev.assay.suites.finperma.impact.Events.weekly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.event.Catalogue;
import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.persona.Investor;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final Length USUAL = new Length(5, 8);
    private static final World WORLD = World.STANDARD;

    @Property(tries = 1000, seed = "4")
    void aUsualTimelineHasFiveToEightEventsSixtyDaysApart(
            @ForAll long seed, @ForAll @IntRange(max = 50_000) int index) {
        Trajectory trajectory = WORLD.trajectory(seed, index, USUAL);
        assertThat(trajectory.impacts()).hasSizeBetween(5, 8);
        assertThat(trajectory.spacingDays()).isEqualTo(60);
        assertKeepsTheRules(trajectory);
    }

    @Property(tries = 300, seed = "5")
    void aTimelineOfAnyLengthKeepsTheRules(@ForAll long seed, @ForAll @IntRange(min = 3, max = 50) int length) {
        Trajectory trajectory = WORLD.trajectory(seed, 0, new Length(length, length));
        assertThat(trajectory.impacts()).hasSize(length);
        assertThat(trajectory.investor()).isEqualTo(WORLD.investor(seed, 0));
        assertKeepsTheRules(trajectory);
    }

    @Test
    void timelinesUseEveryLengthAndEventAndShocksGoBothWaysForEveryType() {
        List<Trajectory> all = IntStream.range(0, 2_000)
                .mapToObj(index -> WORLD.trajectory(7, index, USUAL))
                .toList();
        assertThat(all.stream().map(each -> each.impacts().size()).distinct()).containsExactlyInAnyOrder(5, 6, 7, 8);
        assertThat(all.stream()
                        .flatMap(each -> each.impacts().stream())
                        .map(Impact::event)
                        .distinct())
                .hasSize(97);
        assertThat(all.stream()
                        .collect(Collectors.groupingBy(
                                each -> each.investor().type(),
                                Collectors.averagingInt(
                                        each -> each.last().event().valence() < 0 ? 1 : 0))))
                .hasSize(4)
                .allSatisfy((type, bad) -> assertThat(bad).isBetween(0.2, 0.8));
    }

    /** A change here changes every corpus, so it must be meant. */
    @Test
    void aSeedAlwaysGivesTheSameLives() {
        assertThat(fingerprint(7)).isEqualTo("ab32be0b4385e007ae6d14676b010170").isNotEqualTo(fingerprint(8));
    }

    @Test
    void aTrajectorySurvivesJson() {
        Trajectory trajectory = WORLD.trajectory(7, 0, USUAL);
        assertThat(Json.read(Json.canonical(trajectory), Trajectory.class)).isEqualTo(trajectory);
    }

    @Test
    void anEventFromTheTimelineHasTheSameImpactWhenGivenAsUnseen() {
        Trajectory trajectory = WORLD.trajectory(7, 1, USUAL);
        Impact fourth = trajectory.impacts().get(3);
        assertThat(WORLD.impact(trajectory.prefix(3), fourth.event())).isEqualTo(fourth);
    }

    @Test
    void aSmallCatalogueOfOneCategoryServesAtANarrowerSpacing() {
        World world = world(weekly(11, 4));
        // Three weeks would need 13 events. One week serves those whom two would take to their limit.
        assertThat(IntStream.range(0, 20).mapToObj(index -> world.trajectory(7, index, new Length(5, 5))))
                .allMatch(each -> each.impacts().size() == 5)
                .extracting(Trajectory::spacingDays)
                .containsOnly(7, 14);
    }

    @Test
    void aContrarianWithNoRoomToBuyAnyShockSellsOne() {
        World world = world(weekly(11, 4));
        List<Impact> sales = IntStream.range(0, 100)
                .mapToObj(index -> world.trajectory(7, index, USUAL))
                .filter(each -> each.investor().type().isActive()
                        && each.investor().traits().neuroticism() < 0.35)
                .map(Trajectory::last)
                .filter(shock -> shock.move() < 0)
                .toList();
        assertThat(sales)
                .isNotEmpty()
                .allMatch(shock -> shock.before().risk() > 85
                        && shock.move() <= -10
                        && shock.event().valence() < 0);
    }

    @Test
    void aCategoryThatComesOnlyAfterEveryShockIsLeftOut() {
        List<Event> late = new ArrayList<>(weekly(11, 4));
        late.add(Events.of(Event.Category.PERSONAL, LocalDate.of(2030, 1, 1), 1, 1));
        assertThat(world(late).trajectory(7, 0, new Length(5, 5)).impacts())
                .hasSize(5)
                .allMatch(each -> each.event().category() == Event.Category.MACRO);
    }

    @Test
    void aCatalogueThatCannotServeSaysWhatItLacks() {
        Length five = new Length(5, 5);
        assertThatThrownBy(() -> world(weekly(4, 4)).trajectory(7, 0, five))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("catalogue 'mine' has no timeline of 5 events")
                .hasMessageEndingWith("the longest has 4; add events, or ask for fewer with generate.events");
        assertThatThrownBy(() -> world(weekly(2, 4)).trajectory(7, 0, five))
                .hasMessageEndingWith("the longest has 2; add events");
        assertThatThrownBy(() -> world(weekly(20, 3)).trajectory(7, 0, five))
                .hasMessageContaining("shock of severity 4 or more, and none can happen");
        List<Event> crashes = weekly(12, 5).stream()
                .map(event -> Events.of(Event.Category.PERSONAL, event.date(), -1, 5))
                .toList();
        assertThatThrownBy(() -> world(crashes).trajectory(7, 0, new Length(12, 12)))
                .hasMessageContaining("too near its limit");
    }

    private static void assertKeepsTheRules(Trajectory trajectory) {
        Investor investor = trajectory.investor();
        List<Event> events = trajectory.impacts().stream().map(Impact::event).toList();
        assertThat(events)
                .doesNotHaveDuplicates()
                .allMatch(event -> event.canHappenAt(investor.age()))
                .anyMatch(event -> investor.holdsAny(event.sectors()))
                .extracting(Event::category)
                .contains(Event.Category.values());
        assertThat(trajectory.spacingDays()).isBetween(7, 60);
        for (int i = 0; i < events.size(); i++) {
            assertThat(trajectory.impacts().get(i).before())
                    .isEqualTo(trajectory.prefix(i).state());
            assertWithinBounds(trajectory.impacts().get(i));
            if (i > 0) {
                assertThat(ChronoUnit.DAYS.between(
                                events.get(i - 1).date(), events.get(i).date()))
                        .isGreaterThanOrEqualTo(trajectory.spacingDays());
            }
        }
        assertThat(trajectory.last().constraint().factors().contrarian())
                .isEqualTo(WORLD.impact(
                                trajectory.prefix(events.size() - 1),
                                trajectory.last().event())
                        .constraint()
                        .factors()
                        .contrarian());
        assertThat(trajectory.last().event().severity()).isGreaterThanOrEqualTo(4);
        assertThat(trajectory.last().constraint().minMagnitude()).isGreaterThanOrEqualTo(0.1);
    }

    private static void assertWithinBounds(Impact impact) {
        ImpactConstraint constraint = impact.constraint();
        assertThat(List.of(0.0, constraint.minMagnitude(), constraint.target(), constraint.maxMagnitude(), 0.35))
                .isSorted();
        assertThat((double) impact.move())
                .isCloseTo(100 * constraint.direction() * constraint.target(), within(0.5001));
        assertThat(impact.before().risk() + Math.round(100 * constraint.direction() * constraint.maxMagnitude()))
                .isBetween(5L, 95L);
        assertThat(impact.after().cashNeed()).isBetween(0, 100);
        assertThat(impact.after().affinities().values())
                .hasSize(8)
                .allMatch(affinity -> affinity >= 0 && affinity <= 100);
    }

    private static String fingerprint(long seed) {
        return Ids.of(Json.canonical(IntStream.range(0, 100)
                .mapToObj(index -> WORLD.trajectory(seed, index, USUAL))
                .map(each -> List.of(
                        each.investor(),
                        each.state(),
                        each.impacts().stream().map(Impact::constraint).toList()))
                .toList()));
    }

    private static World world(List<Event> events) {
        return new World(Json.object(), new Catalogue("mine", events));
    }
}
