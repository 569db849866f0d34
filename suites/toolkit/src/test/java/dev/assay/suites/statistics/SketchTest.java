package dev.assay.suites.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void theSimilarityOfShortTextsIsExact(int run) {
        Random random = new Random(run);
        for (int pair = 0; pair < 500; pair++) {
            StringBuilder text = new StringBuilder();
            random.ints(run + random.nextInt(120), 'a', 'z').forEach(text::appendCodePoint);
            String one = text.toString();
            random.ints(random.nextInt(10), 0, one.length()).forEach(at -> text.setCharAt(at, '市'));
            String other = text.toString();
            Set<String> union = runs(one, run);
            long shared =
                    runs(other, run).stream().filter(each -> !union.add(each)).count();
            double exact = (double) shared / union.size();

            Sketch sketch = new Sketch(one, run, 128);
            assertThat(sketch.resembles(new Sketch(other, run, 128), exact)).isTrue();
            assertThat(sketch.resembles(new Sketch(other, run, 128), Math.nextUp(exact)))
                    .isFalse();
        }
    }

    @Test
    void everyCharacterOfALongRunCounts() {
        assertThat(new Sketch("abcde", 5, 128).resembles(new Sketch("xbcde", 5, 128), 0.5))
                .isFalse();
    }

    private static Set<String> runs(String text, int run) {
        return IntStream.rangeClosed(run, text.length())
                .mapToObj(end -> text.substring(end - run, end))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
