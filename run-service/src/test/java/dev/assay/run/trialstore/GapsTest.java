package dev.assay.run.trialstore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Service;
import dev.assay.run.status.Broker.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class GapsTest {
    private final Map<String, Long> noted = new HashMap<>();

    @Test
    void aLongOutageEndsInOneResending() {
        assertThat(look(0, 10, 50)).isFalse();
        assertThat(look(20, 20, 60)).isFalse();
        assertThat(look(30, 30, 70)).isFalse();
        assertThat(look(30, 31, 70)).isTrue();
        assertThat(look(30, 70, 120)).isFalse();
    }

    @Test
    void aReaderWithNothingLeftToReadIsNotWaitedFor() {
        assertThat(look(50, 50, 50)).isTrue();
        assertThat(look(50, 50, 50)).isFalse();
    }

    private boolean look(long start, long next, long end) {
        Gaps gaps = Gaps.of(
                List.of(new Reading(Service.SCORING, new TopicPartition("answers", 0), start, next, end)), noted);
        gaps.toNote().forEach(reading -> noted.put(Gaps.mark(reading), reading.next()));
        return gaps.due();
    }
}
