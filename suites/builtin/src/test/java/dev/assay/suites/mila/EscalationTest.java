package dev.assay.suites.mila;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.StudyResult;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.mila.evidence.Days;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscalationTest {
    private static StudyResult study(String options, MemorySources sources) {
        return Suites.study("escalation").run(Builds.yaml(options), sources);
    }

    private static StudyResult.Figure figure(StudyResult result, String name) {
        return result.estimates().stream()
                .filter(figure -> figure.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void bothEstimatorsRecoverAPlantedEffect() {
        StudyResult result = study("{seed: 1, effect: 0.08}", Samples.market(1));

        assertThat(result.verdict()).as(result.conclusion()).isEqualTo("causal");
        assertThat(List.of(figure(result, "ipw"), figure(result, "aipw"))).allSatisfy(figure -> {
            assertThat(0.08).isBetween(figure.low(), figure.high());
            assertThat(figure.high() - figure.low()).isLessThan(0.04);
        });
    }

    @ParameterizedTest
    @CsvSource({"80, 63, no-effect", "25, 40, inconclusive"})
    void noEffectIsClaimedOnlyWhereOneIsRuledOut(int personas, int days, String verdict) {
        StudyResult result =
                study("{seed: 1, effect: 0, personas: %d, days: %d}".formatted(personas, days), Samples.market(1));

        assertThat(result.verdict()).as("%s", result).isEqualTo(verdict);
    }

    @Test
    void anEffectThatIsAllConfoundingIsRefused() {
        StudyResult result = study("{seed: 1, effect: 0, confounding: 0.15}", Samples.market(1));

        assertThat(figure(result, "aipw").low()).isPositive();
        assertThat(result.verdict()).isEqualTo("not-causal");
        assertThat(result.diagnostics())
                .filteredOn(each -> !each.passed())
                .extracting(StudyResult.Diagnostic::name)
                .containsExactly("placebo");
    }

    /** Those who view an asset daily both research and trade it more, and research itself does nothing. */
    @Test
    void confoundingByWhatIsRecordedIsAdjustedAway() {
        StudyResult result = study("{trades: logs}", viewers(0.3, 0.06));

        assertThat(figure(result, "unadjusted").low()).isGreaterThan(0.05);
        assertThat(figure(result, "ipw").value()).isCloseTo(0, within(0.03));
        assertThat(figure(result, "aipw").value()).isCloseTo(0, within(0.03));
    }

    @Test
    void groupsThatCannotBeComparedFailBalanceAndOverlap() {
        assertThat(study("{trades: logs}", viewers(0.3, 0)).diagnostics())
                .filteredOn(each -> !each.passed())
                .extracting(StudyResult.Diagnostic::name)
                .contains("balance", "overlap");
    }

    @Test
    void aLogOfTradesAloneIsRefused() {
        MemorySources sources = new MemorySources();
        Samples.add(sources, "a", "2025-09-01 buy S10 1 5\n2025-09-30 sell S10 1 5");

        assertThatThrownBy(() -> study("{trades: logs}", sources))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("type view");
    }

    /** Each investor views one asset daily and another every tenth day, and researches them with these chances. */
    private static MemorySources viewers(double favourite, double other) {
        MemorySources sources = new MemorySources();
        Random random = new Random(5);
        for (int investor = 0; investor < 60; investor++) {
            for (int day = 0; day < 100; day++) {
                LocalDate date = Days.plus(LocalDate.of(2025, 7, 1), day);
                for (boolean liked : new boolean[] {true, false}) {
                    String asset = liked == (investor % 2 == 0) ? "ONE" : "TWO";
                    Samples.add(
                            sources,
                            "i" + investor,
                            (liked || day % 10 == 0 ? date + " view " + asset + "\n" : "")
                                    + (random.nextDouble() < (liked ? favourite : other)
                                            ? date + " detail " + asset + "\n"
                                            : "")
                                    + (random.nextDouble() < (liked ? 0.3 : 0.02)
                                            ? date + " buy " + asset + " 1 5\n"
                                            : ""));
                }
            }
        }
        return sources;
    }
}
