package dev.assay.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Topic;
import dev.assay.platform.messaging.Event;
import io.smallrye.mutiny.Uni;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ReturnsTest {
    private static final class Line {
        final List<List<Event>> batches = new ArrayList<>();
        final List<Event> added = new ArrayList<>();
        final Deque<Runnable> timers = new ArrayDeque<>();
        final Returns returns =
                new Returns(batch -> Uni.createFrom().voidItem().invoke(() -> batches.add(batch)), timers::add);

        void period(int results) {
            for (int i = 0; i < results; i++) {
                Event result = Event.of(Topic.RUN_RESULTS, "r" + added.size(), "reply");
                added.add(result);
                returns.add(result);
            }
            assertThat(timers).hasSizeLessThan(2);
            if (!timers.isEmpty()) {
                timers.remove().run();
            }
        }
    }

    @Test
    void manyResultsGoTogetherAndFewGoAtOnce() {
        Line line = new Line();
        line.period(30);
        line.batches.clear();
        line.period(40);
        line.period(2);
        line.period(2);

        assertThat(line.batches).extracting(List::size).containsExactly(40, 2, 1, 1);
    }

    @Property(seed = "1", tries = 200)
    void everyResultHasGoneOnceByTheEndOfItsPeriod(
            @ForAll @Size(max = 12) List<@IntRange(max = 3 * Returns.FEW_A_PERIOD) Integer> periods) {
        Line line = new Line();
        for (int results : periods) {
            line.period(results);

            assertThat(line.batches.stream().flatMap(List::stream).toList()).isEqualTo(line.added);
            assertThat(line.returns.isIdle()).isTrue();
        }
        line.period(0);
        assertThat(line.timers).isEmpty();
    }
}
