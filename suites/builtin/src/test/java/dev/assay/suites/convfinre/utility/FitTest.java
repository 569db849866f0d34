package dev.assay.suites.convfinre.utility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.convfinre.Study;
import dev.assay.suites.convfinre.market.Closes;
import dev.assay.suites.convfinre.market.Stock;
import dev.assay.suites.convfinre.market.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    @Test
    void objectiveUtilitiesAndRisksAreThePublishedOnes() {
        Closes closes = Closes.read(
                Study.sources(),
                SourceRef.syntheticMarket(0),
                Study.texts(Study.file("participants").get("tickers")),
                null,
                null);
        for (JsonNode participant : Study.file("participants").get("participants")) {
            Aversion published = Json.read(participant, Aversion.class);
            List<Fit.Observation> observations = new ArrayList<>();
            for (JsonNode step : participant.get("steps")) {
                Utilities utilities = new Utilities(
                        closes.window(closes.commonDays().get(step.get("step").asInt() + 6)));
                assertThat(utilities.utility(published))
                        .containsExactly(Study.numbers(step.get("utility")), within(1e-12));
                assertThat(utilities.risk(published))
                        .containsExactly(Study.numbers(step.get("risk_penalty")), within(1e-12));
                observations.add(utilities.chosen(step.get("user_choice").asText()));
            }
            Aversion fitted = Fit.of(observations);
            JsonNode independent = participant.get("independent");
            assertThat(fitted.lambda()).isCloseTo(independent.get("lambda").asDouble(), within(1e-8));
            assertThat(fitted.gamma()).isCloseTo(independent.get("gamma").asDouble(), within(1e-8));
            assertThat(Fit.loss(fitted, observations))
                    .isCloseTo(participant.get("objective").asDouble(), within(1e-6))
                    .isCloseTo(independent.get("objective_without_epsilons").asDouble(), within(1e-10));
            long hits = participant
                    .get("steps")
                    .valueStream()
                    .filter(step -> observations
                            .get(step.get("step").asInt() - 1)
                            .utilities()
                            .byUtility(fitted)
                            .get(0)
                            .equals(step.get("user_choice").asText()))
                    .count();
            assertThat(hits / 23.0).isCloseTo(participant.get("top1_fit_rate").asDouble(), within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0", "0.3,0.1", "1,0", "0,1", "0.7,1.2", "2,0.5", "3,3"})
    void recoversTheTruthFrom2000Choices(double lambda, double gamma) {
        Random random = new Random(1);
        Aversion truth = new Aversion(lambda, gamma);
        List<Fit.Observation> observations = markets(10, 2000, 1)
                .map(each -> each.chosen(each.choose(truth, random)))
                .toList();

        Aversion fitted = Fit.of(observations);

        assertThat(fitted.lambda()).isCloseTo(lambda, within(0.15 + 0.15 * lambda));
        assertThat(fitted.gamma()).isCloseTo(gamma, within(0.15 + 0.15 * gamma));
    }

    @Property(seed = "1", tries = 300)
    void noOtherPointOfTheBoxExplainsTheChoicesBetter(@ForAll long seed) {
        Random random = new Random(seed);
        // Negative and huge truths push the fit against every bound.
        double scale = Math.pow(10, random.nextInt(4) - 1);
        Aversion truth = new Aversion(scale * random.nextGaussian(), scale * random.nextGaussian());
        List<Fit.Observation> observations = markets(2 + random.nextInt(12), random.nextInt(40), seed)
                .map(each -> each.chosen(each.choose(truth, random)))
                .toList();

        Aversion fitted = Fit.of(observations);

        assertThat(List.of(fitted.lambda(), fitted.gamma()))
                .allMatch(value -> value == 0 || (value > 1e-10 && value <= Fit.MAX));
        for (int i = 0; i < 20; i++) {
            double reach = Math.pow(10, 1 - i % 5);
            Aversion other = new Aversion(near(fitted.lambda(), reach, random), near(fitted.gamma(), reach, random));
            assertThat(Fit.loss(fitted, observations)).isLessThanOrEqualTo(Fit.loss(other, observations) + 1e-10);
        }
    }

    @Test
    void stopsExactlyAtTheUpperBound() {
        Aversion extreme = new Aversion(1000, 0);
        List<Fit.Observation> observations = markets(10, 1000, 1)
                .map(each -> each.chosen(each.byUtility(extreme).get(0)))
                .toList();
        assertThat(Fit.of(observations).lambda()).isEqualTo(Fit.MAX);
    }

    @Test
    void tiesKeepTheCandidatesOrder() {
        List<String> alphabet = IntStream.range(0, 8).mapToObj(Markets::ticker).toList();
        assertThat(markets(8, 20, 1))
                .allSatisfy(each -> assertThat(each.bySafety(Aversion.NONE)).isEqualTo(alphabet));

        Utilities flat = new Utilities(new Window(
                Markets.START,
                Markets.START,
                alphabet.stream()
                        .map(ticker -> new Stock(ticker, Collections.nCopies(7, 5.0)))
                        .toList()));
        assertThat(flat.byUtility(new Aversion(1, 2))).isEqualTo(alphabet);
        assertThat(Fit.of(List.of(flat.chosen("SAC")))).isEqualTo(Aversion.NONE);
    }

    private static double near(double value, double reach, Random random) {
        return Math.max(0, Math.min(Fit.MAX, value + reach * random.nextGaussian()));
    }

    private static Stream<Utilities> markets(int stocks, int steps, long seed) {
        Closes closes = Closes.read(
                Markets.walks(stocks, steps + 7, seed),
                SourceRef.syntheticMarket(0),
                IntStream.range(0, stocks).mapToObj(Markets::ticker).toList(),
                null,
                null);
        return closes.commonDays().stream().skip(7).map(day -> new Utilities(closes.window(day)));
    }
}
