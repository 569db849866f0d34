package dev.assay.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.gateway.provider.Attempt.Cause;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class StrikesTest {

    @Property(seed = "1")
    void aRequestGetsExactlyItsRetries(@ForAll @IntRange(max = 20) int retries) {
        Strikes strikes = Strikes.NONE;
        for (int attempt = 0; attempt <= retries; attempt++) {
            assertThat(strikes.exceed(retries)).isFalse();
            strikes = strikes.after(Cause.PASSING).confirmed();
        }
        assertThat(strikes.exceed(retries)).isTrue();
    }

    @Property(seed = "1")
    void noRequestIsGivenUpWithoutProofThatTheProviderIsUp(
            @ForAll List<Cause> causes, @ForAll @IntRange(max = 9) int retries) {
        Strikes strikes = Strikes.NONE;
        for (Cause cause : causes) {
            strikes = strikes.after(cause);
            assertThat(!strikes.exceed(retries) || strikes.needProof(retries)).isTrue();
        }
        assertThat(strikes.excused().exceed(0)).isFalse();
    }

    @Property(seed = "1")
    void theWaitIsBoundedButNeverShorterThanTheHint(
            @ForAll @IntRange(min = 1, max = 1000) int failures,
            @ForAll @IntRange(max = 60_000) int hint,
            @ForAll @DoubleRange(max = 1) double jitter) {
        assertThat(Strikes.waitMillis(failures, Duration.ofMillis(hint), jitter))
                .isBetween(Math.max(125L, hint), Math.max(8000L, hint));
    }
}
