package dev.assay.suites.finperma.persona;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.MemorySources;
import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.impact.Setting;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.persona.Investor.Education;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.special.Erf;
import org.junit.jupiter.api.Test;

class PopulationTest {
    private static final List<Investor> PEOPLE = IntStream.range(0, 10_000)
            .mapToObj(index -> World.STANDARD.investor(7, index))
            .toList();

    @Test
    void marginalsMatchTheSurveys() {
        assertBands(Investor::age, new double[] {18, 30, 45, 60, 76}, 27.7, 38.8, 25.8, 7.7);
        assertBands(Investor::income, new double[] {0, 50e3, 100e3, 500e3, 3e6, 1e9}, 14.5, 31.8, 45.3, 7.2, 1.2);
        assertBands(
                each -> List.of(Education.values()).indexOf(each.education()),
                new double[] {0, 1, 2, 3, 4},
                10,
                14.7,
                55.6,
                19.7);
        assertShare(each -> each.sex() == Investor.Sex.MALE, 54.1);
        assertShare(each -> each.assets() < 163_000, 50);
        assertShare(each -> each.assets() < 500_000, 77);
        assertThat(mean(PEOPLE, Investor::assets)).isCloseTo(514_000, within(50_000.0));
        // Clipping at 100 takes 0.1 off the mean.
        assertThat(mean(PEOPLE, Investor::literacy)).isCloseTo(71.1, within(0.45));
        assertThat(Math.sqrt(mean(PEOPLE, each -> Math.pow(each.literacy() - 71.2, 2))))
                .isCloseTo(14, within(0.5));
    }

    @Test
    void riskActivityAndTraitsAreUniform() {
        assertBands(Investor::risk, new double[] {10, 30, 50, 70, 91}, 24.4, 25, 25, 25.6);
        List<ToDoubleFunction<Investor>> scores = List.of(
                Investor::activity,
                each -> each.traits().openness(),
                each -> each.traits().conscientiousness(),
                each -> each.traits().extraversion(),
                each -> each.traits().agreeableness(),
                each -> each.traits().neuroticism());
        scores.forEach(score -> assertBands(score, new double[] {0, 0.1, 0.5, 0.9, 1.001}, 10, 40, 40, 10));
    }

    @Test
    void experienceIsSkewedAndNeverBeginsBeforeEighteen() {
        assertThat(PEOPLE).allMatch(each -> each.experience() <= Math.min(20, each.age() - 18));
        // 20u² has a mean of 20/3, which the cap lowers for the young.
        assertThat(mean(PEOPLE, Investor::experience)).isBetween(5.5, 20 / 3.0);
    }

    /** Normal scores undo the marginals, except that having only four levels weakens education's ties. */
    @Test
    void statedPairsAreCorrelatedAndNoOthers() {
        Map<String, Double> stated = new HashMap<>(Map.of(
                "age experience",
                0.5,
                "age assets",
                0.3,
                "age risk",
                -0.2,
                "education income",
                0.35,
                "education literacy",
                0.3,
                "assets income",
                0.5,
                "experience literacy",
                0.3,
                "activity risk",
                0.4,
                "neuroticism risk",
                -0.3,
                "extraversion risk",
                0.2));
        stated.put("activity openness", 0.2);
        Map<String, double[]> scores = new TreeMap<>();
        scores.put("age", normalScores(Investor::age));
        scores.put("sex", normalScores(each -> each.sex() == Investor.Sex.MALE ? 1 : 0));
        scores.put("income", normalScores(Investor::income));
        scores.put("education", normalScores(each -> List.of(Education.values()).indexOf(each.education())));
        scores.put("assets", normalScores(Investor::assets));
        scores.put("literacy", normalScores(Investor::literacy));
        // The cap on experience ties it closer to age than the copula does, so it is lifted here.
        World uncapped = World.of(
                new Setting(
                        new Length(5, 8),
                        null,
                        Json.read("{\"personas\": {\"experience\": {\"most\": 18, \"fromAge\": 0}}}", JsonNode.class)),
                new MemorySources());
        Map<String, Double> years = IntStream.range(0, PEOPLE.size())
                .mapToObj(index -> uncapped.investor(7, index))
                .collect(Collectors.toMap(Investor::id, Investor::experience));
        scores.put("experience", normalScores(each -> years.get(each.id())));
        scores.put("risk", normalScores(Investor::risk));
        scores.put("activity", normalScores(Investor::activity));
        scores.put("openness", normalScores(each -> each.traits().openness()));
        scores.put("conscientiousness", normalScores(each -> each.traits().conscientiousness()));
        scores.put("extraversion", normalScores(each -> each.traits().extraversion()));
        scores.put("agreeableness", normalScores(each -> each.traits().agreeableness()));
        scores.put("neuroticism", normalScores(each -> each.traits().neuroticism()));
        scores.forEach((first, x) -> scores.forEach((second, y) -> {
            String pair = first + " " + second;
            if (first.compareTo(second) < 0) {
                double expected = stated.getOrDefault(pair, 0.0);
                double blur = pair.contains("education") ? 0.1 * expected : 0;
                assertThat(correlation(x, y)).as(pair).isCloseTo(expected, within(0.035 + blur));
            }
        }));
    }

    @Test
    void eachTypeHoldsAQuarterAndHasItsOwnRisk() {
        Map.of(
                        InvestorType.PASSIVE_PRESERVER,
                        24,
                        InvestorType.FRIENDLY_FOLLOWER,
                        61,
                        InvestorType.INDEPENDENT_INDIVIDUALIST,
                        39,
                        InvestorType.ACTIVE_ACCUMULATOR,
                        76)
                .forEach((type, risk) -> {
                    assertShare(each -> each.type() == type, 25);
                    assertThat(mean(
                                    PEOPLE.stream()
                                            .filter(each -> each.type() == type)
                                            .toList(),
                                    Investor::risk))
                            .as("%s", type)
                            .isCloseTo(risk, within(1.5));
                });
    }

    @Test
    void jobsGoalsAndSectorsFitThePerson() {
        assertThat(PEOPLE.stream().map(Investor::job).distinct()).containsExactlyInAnyOrder(Investor.Job.values());
        assertThat(PEOPLE.stream().map(Investor::goal).distinct()).containsExactlyInAnyOrder(Investor.Goal.values());
        assertThat(PEOPLE)
                .noneMatch(each -> each.job() == Investor.Job.RETIRED
                        && (each.age() < 60 || each.goal() == Investor.Goal.RETIREMENT))
                .noneMatch(each -> each.job() == Investor.Job.DOCTOR && each.education() == Education.SCHOOL)
                .allMatch(
                        each -> Set.of(2, 3).contains(Set.copyOf(each.sectors()).size()));
        for (Sector sector : Sector.values()) {
            assertShare(each -> each.sectors().contains(sector), 100 * 2.5 / 8);
        }
    }

    private static void assertBands(ToDoubleFunction<Investor> value, double[] edges, double... shares) {
        assertThat(PEOPLE)
                .allMatch(each ->
                        value.applyAsDouble(each) >= edges[0] && value.applyAsDouble(each) < edges[shares.length]);
        IntStream.range(0, shares.length)
                .forEach(band -> assertShare(
                        each -> value.applyAsDouble(each) >= edges[band] && value.applyAsDouble(each) < edges[band + 1],
                        shares[band]));
    }

    /** To within three and a half standard errors. */
    private static void assertShare(Predicate<Investor> test, double percent) {
        assertThat(mean(PEOPLE, each -> test.test(each) ? 100 : 0))
                .isCloseTo(percent, within(3.5 * Math.sqrt(percent * (100 - percent) / PEOPLE.size())));
    }

    private static double mean(List<Investor> people, ToDoubleFunction<Investor> value) {
        return people.stream().mapToDouble(value).average().orElseThrow();
    }

    /** The normal quantile of each person's rank, with ties sharing their middle rank. */
    private static double[] normalScores(ToDoubleFunction<Investor> value) {
        Map<Double, Long> counts = PEOPLE.stream()
                .collect(Collectors.groupingBy(value::applyAsDouble, TreeMap::new, Collectors.counting()));
        Map<Double, Double> scores = new HashMap<>();
        long below = 0;
        for (Map.Entry<Double, Long> tie : counts.entrySet()) {
            scores.put(tie.getKey(), Erf.erfInv(2 * (below + tie.getValue() / 2.0) / PEOPLE.size() - 1));
            below += tie.getValue();
        }
        return PEOPLE.stream()
                .mapToDouble(each -> scores.get(value.applyAsDouble(each)))
                .toArray();
    }

    private static double correlation(double[] x, double[] y) {
        return covariance(x, y) / Math.sqrt(covariance(x, x) * covariance(y, y));
    }

    private static double covariance(double[] x, double[] y) {
        return IntStream.range(0, x.length)
                        .mapToDouble(i -> x[i] * y[i])
                        .average()
                        .orElseThrow()
                - Arrays.stream(x).average().orElseThrow()
                        * Arrays.stream(y).average().orElseThrow();
    }
}
