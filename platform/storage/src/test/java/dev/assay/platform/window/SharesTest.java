package dev.assay.platform.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SharesTest {
    @Test
    void aSmallRunGoesAheadOfALargeOneThatFillsTheWindow() {
        assertThat(Shares.allot(12, Map.of("large", 100L), Map.of("large", 1_000_000L, "small", 10L)))
                .isEqualTo(Map.of("small", 10, "large", 2));
    }

    @Test
    void aWindowThatHasShrunkTakesNothing() {
        assertThat(Shares.allot(-3, Map.of("a", 9L), Map.of("a", 5L))).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void fillsTheRoomAndKeepsOwnersLevel(
            @ForAll @IntRange(max = 60) int room,
            @ForAll @Size(4) List<@LongRange(max = 30) Long> sent,
            @ForAll @Size(4) List<@LongRange(max = 30) Long> ready) {
        Map<String, Long> outstanding = new HashMap<>();
        Map<String, Long> waiting = new HashMap<>();
        for (int i = 0; i < 4; i++) {
            outstanding.put("run" + i, sent.get(i));
            waiting.put("run" + i, ready.get(i));
        }

        Map<String, Integer> shares = Shares.allot(room, outstanding, waiting);

        assertThat(shares.values().stream().mapToLong(share -> share).sum())
                .isEqualTo(
                        Math.min(room, ready.stream().mapToLong(calls -> calls).sum()));
        shares.forEach((served, share) -> waiting.forEach((other, calls) -> {
            long otherShare = shares.getOrDefault(other, 0);
            assertThat(otherShare).isLessThanOrEqualTo(calls);
            if (otherShare < calls) {
                assertThat(outstanding.get(served) + share)
                        .isLessThanOrEqualTo(outstanding.get(other) + otherShare + 1);
            }
        }));
    }
}
