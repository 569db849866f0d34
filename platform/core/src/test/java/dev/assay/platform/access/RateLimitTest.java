package dev.assay.platform.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class RateLimitTest {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    @Property(seed = "1", tries = 200)
    void aWholeBurstPassesAndTheNextRequestDoesAfterTheStatedWait(
            @ForAll @IntRange(min = 1, max = 1000) int rate,
            @ForAll @IntRange(min = 1, max = 100) int burst,
            @ForAll long now) {
        RateLimit limit = new RateLimit(rate, burst);
        for (int i = 0; i < burst; i++) {
            assertThat(limit.take("one", now)).isZero();
        }

        long wait = limit.take("one", now);

        assertThat(wait).isPositive();
        assertThat(limit.take("other", now)).isZero();
        assertThat(limit.take("one", now + wait * SECOND)).isZero();
    }

    @Property(seed = "2", tries = 200)
    void neverLetsInMoreThanTheBurstAndTheRate(@ForAll List<@LongRange(max = 60_000_000) Long> gaps) {
        RateLimit limit = new RateLimit(10, 3);
        long now = 0;
        long passed = 0;
        for (long gap : gaps) {
            now += gap;
            passed += limit.take("one", now) == 0 ? 1 : 0;
            assertThat(passed).isLessThanOrEqualTo(3 + 10 * now / SECOND);
        }
    }
}
