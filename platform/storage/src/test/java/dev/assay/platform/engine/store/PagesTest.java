package dev.assay.platform.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.platform.storage.Pages;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PagesTest {
    private static final int[] LETTERS = "ab \"\\\n{}é市😀".codePoints().toArray();

    /** From none to several, each from empty to longer than a block of zstd. */
    static List<String> texts(Random random) {
        return Stream.generate(() -> text(random, random.nextInt(1 << random.nextInt(18))))
                .limit(random.nextInt(6))
                .toList();
    }

    @Test
    void anyTextsComeBackAsTheyWere() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            List<String> texts = texts(random);
            assertThat(Pages.unpack(Pages.pack(texts))).isEqualTo(texts);
        }
        assertThat(Pages.unpack(Pages.pack(List.of("\0", "", "\0\0")))).containsExactly("\0", "", "\0\0");
    }

    @Test
    void whatTextsShareTakesRoomOnce() {
        String history = text(new Random(2), 40_000);

        assertThat(Pages.pack(Collections.nCopies(8, history)).length())
                .isLessThan(2 * Pages.pack(List.of(history)).length());
    }

    private static String text(Random random, int length) {
        return new String(
                random.ints(length, 0, LETTERS.length).map(i -> LETTERS[i]).toArray(), 0, length);
    }
}
