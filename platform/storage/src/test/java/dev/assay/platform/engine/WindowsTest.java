package dev.assay.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WindowsTest {
    @Test
    void aLaneTakesWhatOthersLeaveAndAtLeastItsPart() {
        LaneStore.Load large = new LaneStore.Load("m", "large", 100);

        assertThat(Windows.share(100, "small", List.of())).isEqualTo(100);
        assertThat(Windows.share(100, "small", List.of(large))).isEqualTo(50);
        assertThat(Windows.share(100, "large", List.of(new LaneStore.Load("m", "small", 5))))
                .isEqualTo(95);
    }

    @Test
    void anOwnerGainsNothingByHavingMoreLanes() {
        List<LaneStore.Load> three = Collections.nCopies(3, new LaneStore.Load("m", "many", 40));

        assertThat(Windows.share(120, "one", three)).isEqualTo(60);
        assertThat(Windows.share(120, "many", List.of(three.get(0), three.get(1), new LaneStore.Load("m", "one", 60))))
                .isEqualTo(20);
    }

    @Property(seed = "1", tries = 100)
    void noLaneIsStarved(@ForAll @IntRange(min = 1, max = 50) int size, @ForAll @IntRange(max = 200) int others) {
        List<LaneStore.Load> loads = IntStream.range(0, others)
                .mapToObj(other -> new LaneStore.Load("m", "o" + other, size))
                .toList();

        assertThat(Windows.share(size, "new", loads)).isBetween(1L, (long) size);
    }

    @Test
    void aWindowHoldsTheConcurrencyAndTwoSecondsOfResults() {
        AtomicLong now = new AtomicLong();
        Windows windows = new Windows(now::get);
        for (int result = 0; result < 2000; result++) {
            now.addAndGet(10_000_000);
            windows.count("m");
        }

        assertThat(windows.size("m", 8)).isEqualTo(8 + 200);
        now.addAndGet(60_000_000_000L);
        assertThat(windows.size("m", 8)).isEqualTo(8);
    }
}
