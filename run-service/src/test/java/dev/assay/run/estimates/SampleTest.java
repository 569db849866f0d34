package dev.assay.run.estimates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void takesAllOfAFewEachOnce() {
        for (long size = 0; size <= 200; size++) {
            assertThat(Sample.of(size))
                    .containsExactlyInAnyOrderElementsOf(
                            LongStream.range(0, size).boxed().toList());
        }
    }

    @Test
    void isSpreadOverManyWhereverItIsCutShort() {
        assertThat(Sample.of(8000)).hasSize(200).doesNotHaveDuplicates().startsWith(4000L, 2000L, 6000L, 1000L, 5000L);
    }
}
