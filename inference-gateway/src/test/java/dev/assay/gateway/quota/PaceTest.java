package dev.assay.gateway.quota;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final int SECONDS = 300;

    private Pace pace = Pace.UNLIMITED;
    private long sent;
    private long taken;

    @Property(seed = "1", tries = 100)
    void findsALimitAndStaysNearIt(@ForAll @IntRange(min = 20, max = 3000) int limit) {
        pace = Pace.UNLIMITED;

        run(5L * limit, calls -> Math.min(calls, limit));

        assertThat(taken).isGreaterThan(Math.round(0.85 * limit * SECONDS));
        assertThat(sent - taken).isLessThan(sent / 25);
    }

    @Test
    void followsALimitThatFallsAndRisesAgain() {
        run(2000, calls -> Math.min(calls, 1000));
        run(2000, calls -> Math.min(calls, 100));
        assertThat(sent - taken).isLessThan(sent / 10);

        run(2000, calls -> Math.min(calls, 1000));
        assertThat(taken).isGreaterThan(850 * SECONDS);
    }

    @Test
    void refusalsThatComeAtAnyRateDoNotStopTheWork() {
        Random random = new Random(1);

        run(200, calls -> random.doubles(calls).filter(draw -> draw > 0.03).count());

        assertThat(taken).isGreaterThan(20 * SECONDS);
    }

    @Test
    void oneRefusalAmongFewCallsCutsTheRateOnlyALittle() {
        assertThat(new Pace(5.8, 0.05, 7).after(new Pace.Period(1.4, 1, 2, 1)).rate())
                .isBetween(4.6, 5.7);
        assertThat(new Pace(100, 0.01, 100).after(new Pace.Period(4, 1, 3, 1)).rate())
                .isBetween(80.0, 99.0);
    }

    @Test
    void soonLeavesAFirstGuessThatWasFarTooLow() {
        pace = Pace.UNLIMITED.after(new Pace.Period(10, 1, 40, 10));
        for (int period = 0; period < 7; period++) {
            pace = pace.after(new Pace.Period(10 / pace.rate(), 0, 10, 0));
        }

        assertThat(pace.rate()).isGreaterThan(30);
    }

    /** Offers this many calls in each second, to a provider that takes some of those that are sent. */
    private void run(long demand, LongUnaryOperator provider) {
        sent = 0;
        taken = 0;
        for (int second = 0; second < SECONDS; second++) {
            long calls = pace.rate() == 0 ? demand : Math.max(1, Math.min(demand, Math.round(pace.rate())));
            long took = provider.applyAsLong(calls);
            sent += calls;
            taken += took;
            pace = pace.after(new Pace.Period(1, 0, calls, calls - took));
        }
    }
}
