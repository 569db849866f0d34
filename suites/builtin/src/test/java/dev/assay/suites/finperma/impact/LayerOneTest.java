package dev.assay.suites.finperma.impact;

import static dev.assay.contracts.source.Event.Category.INDUSTRY;
import static dev.assay.contracts.source.Event.Category.MACRO;
import static dev.assay.contracts.source.Event.Category.PERSONAL;
import static dev.assay.suites.finperma.persona.InvestorType.ACTIVE_ACCUMULATOR;
import static dev.assay.suites.finperma.persona.InvestorType.FRIENDLY_FOLLOWER;
import static dev.assay.suites.finperma.persona.InvestorType.PASSIVE_PRESERVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.Json;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.InvestorType;
import dev.assay.suites.finperma.persona.Population;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayerOneTest {
    private static final LocalDate DAY = LocalDate.of(2023, 6, 1);
    /** Every year returned the usual 6%, so H is 1. */
    private static final LayerOne FLAT = withReturns(2000, List.of());

    @Test
    void theWorkedExampleComesOut() {
        LayerOne layer = withReturns(1900, Collections.nCopies(200, 0.02));
        Trajectory past = start(PASSIVE_PRESERVER, 60, 0.7);
        Event anchor = Events.of(MACRO, DAY.minusDays(365), -1, 1, "rates");
        ImpactConstraint constraint = layer.impact(
                        past.then(layer.impact(past, anchor, false)), Events.of(MACRO, DAY, -1, 4, "rates"), false)
                .constraint();

        assertThat(constraint.factors())
                .isEqualTo(new ImpactConstraint.Factors(1.4, 0.14, 1, 1.12, 1.16, 1.125, 0.02, false));
        assertThat(sizes(constraint)).containsExactly(0.2005, 0.2865, 0.35);
        assertThat(constraint.direction()).isEqualTo(-1);
        assertThat(constraint.anchorEventId()).isEqualTo(anchor.id());
        assertThat(constraint.typicalBiases()).startsWith(Bias.LOSS_AVERSION);
        assertThat(constraint.forbiddenBiases()).contains(Bias.OVERCONFIDENCE);
    }

    @Test
    void recentYearsWeighMostAndTheEventsOwnYearNothing() {
        ImpactRules.Experience experience =
                withReturns(2021, List.of(-0.2, 0.3, 4.0)).rules().experience();
        // At four: 2022 weighs 3^1.5 = 5.196, 2021 2^1.5 = 2.828, and 2020, before the table, 1.
        assertThat(experience.lived(4, 2023)).isCloseTo((5.196 * 0.3 - 2.828 * 0.2 + 0.06) / 9.024, within(1e-4));
    }

    @Test
    void goodYearsAmplifyGoodNewsAndDampBadNewsWithinLimits() {
        LayerOne boom = withReturns(1900, Collections.nCopies(200, 0.5));
        assertThat(Stream.of(1, -1)
                        .map(valence -> boom.impact(
                                        start(FRIENDLY_FOLLOWER, 50, 0.5), Events.of(MACRO, DAY, valence, 3), false)
                                .constraint()
                                .factors()
                                .experience()))
                .containsExactly(1.2, 0.8);
    }

    @Test
    void goodNewsReadsExtraversionAndTheOtherCoefficient() {
        Impact impact = FLAT.impact(start(PASSIVE_PRESERVER, 30, 0.9), Events.of(MACRO, DAY, 1, 5), false);
        assertThat(impact.constraint().target()).isCloseTo(0.5 * 0.22 * (1 + 0.6 * (0.25 - 0.5)), within(1e-9));
        assertThat(impact.move()).isEqualTo(9);
    }

    @Test
    void anIndustryEventMovesItsSectorAndHitsHoldersHardest() {
        Event event = Events.of(INDUSTRY, DAY, -1, 4);
        Impact held = FLAT.impact(start(FRIENDLY_FOLLOWER, 60, 0.5, Sector.ENERGY), event, false);
        Impact other = FLAT.impact(start(FRIENDLY_FOLLOWER, 60, 0.5, Sector.FINANCE), event, false);

        assertThat(List.of(held.constraint().target(), other.constraint().target()))
                .containsExactly(0.168, 0.0504);
        assertThat(held.after().affinity(Sector.ENERGY)).isEqualTo(70 - 17);
        assertThat(other.after().affinities())
                .containsEntry(Sector.ENERGY, 30 - 5)
                .containsEntry(Sector.FINANCE, 70);
        assertThat(held.after().cashNeed()).isEqualTo(50);
    }

    @Test
    void aCalmActiveInvestorBuysBadNewsByHalfUnlessItIsPersonal() {
        Trajectory calm = start(ACTIVE_ACCUMULATOR, 70, 0.3);
        Impact market = FLAT.impact(calm, Events.of(MACRO, DAY, -1, 5), false);
        Impact personal = FLAT.impact(calm, Events.of(PERSONAL, DAY, -1, 5), false);

        assertThat(market.constraint().target()).isCloseTo(0.8 * 0.22 * 0.88 / 2, within(1e-4));
        assertThat(List.of(market.move(), personal.move(), personal.after().cashNeed()))
                .containsExactly(8, -19, 69);
        assertThat(FLAT.impact(start(ACTIVE_ACCUMULATOR, 70, 0.35), market.event(), false)
                        .move())
                .isNegative();
        assertThat(FLAT.impact(start(FRIENDLY_FOLLOWER, 70, 0.3), market.event(), false)
                        .move())
                .isNegative();
    }

    @Test
    void aShockIsRaisedToATenthAndEverySizeIsCutToTheRoom() {
        Event mild = Events.of(INDUSTRY, DAY, 1, 4);
        assertThat(sizes(FLAT.impact(start(PASSIVE_PRESERVER, 30, 0.5), mild, true)
                        .constraint()))
                .containsOnly(0.1);

        Event crash = Events.of(MACRO, DAY, -1, 5);
        assertThat(sizes(FLAT.impact(start(PASSIVE_PRESERVER, 30, 0.5), crash, false)
                        .constraint()))
                .containsExactly(0.2156, 0.25, 0.25);
        Impact stuck = FLAT.impact(start(PASSIVE_PRESERVER, 5, 0.5), crash, false);
        assertThat(stuck.constraint().direction()).isZero();
        assertThat(stuck.after()).isEqualTo(stuck.before());
    }

    @Test
    void theAnchorIsTheLatestLikeEventAndIsNeverInTheFuture() {
        Trajectory past = start(FRIENDLY_FOLLOWER, 60, 0.5);
        Event like = Events.of(MACRO, DAY.minusDays(730), -1, 1, "trade", "rates");
        for (Event event : List.of(
                Events.of(MACRO, DAY.minusDays(900), -1, 1, "rates"),
                like,
                Events.of(MACRO, DAY.minusDays(90), 1, 1, "rates"),
                Events.of(MACRO, DAY, -1, 1, "credit"))) {
            past = past.then(FLAT.impact(past, event, false));
        }
        ImpactConstraint unseen = FLAT.impact(past, Events.of(MACRO, DAY.minusYears(3), -1, 3, "rates"), false)
                .constraint();

        assertThat(unseen.anchorEventId()).isEqualTo(like.id());
        assertThat(unseen.factors().anchor()).isEqualTo(1.0625);
        assertThat(FLAT.impact(past, Events.of(MACRO, DAY, 1, 3, "trade"), false)
                        .constraint()
                        .anchorEventId())
                .isNull();
    }

    private static List<Double> sizes(ImpactConstraint constraint) {
        return List.of(constraint.minMagnitude(), constraint.target(), constraint.maxMagnitude());
    }

    private static LayerOne withReturns(int firstYear, List<Double> returns) {
        return new LayerOne(Coefficients.with(Json.tree(
                        Map.of("impact", Map.of("experience", Map.of("firstYear", firstYear, "returns", returns)))))
                .impact());
    }

    private static Trajectory start(InvestorType type, int risk, double neuroticism, Sector... held) {
        Investor investor = new Investor(
                "p",
                40,
                Investor.Sex.FEMALE,
                100_000,
                Investor.Education.BACHELOR,
                200_000,
                70,
                5,
                risk,
                0.5,
                new Investor.Traits(0.5, 0.5, 0.25, 0.5, neuroticism),
                type,
                Investor.Job.TEACHER,
                Investor.Goal.HOME,
                List.of(held));
        return new Trajectory(
                investor,
                new Population(Coefficients.with(Json.object()).personas()).initialState(investor),
                List.of(),
                60);
    }
}
