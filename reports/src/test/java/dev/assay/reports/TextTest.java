package dev.assay.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void replacesWhatCouldSteerATerminal() {
        assertThat(Text.safe("a\033[2Jb\rc\u009b\u202ed\r\n\t利率")).isEqualTo("a\uFFFD[2Jb\uFFFDc\uFFFD\uFFFDd\n\t利率");
        assertThat(Text.line(" one\r\n  two\tthree ")).isEqualTo("one two three");
    }

    @Test
    void breaksALongNameBetweenItsParts() {
        assertThat(Text.wrap("baseline/repeat-last-then-momentum", 28))
                .containsExactly("baseline/repeat-last-then-", "momentum");
        assertThat(Text.wrap("baseline/momentum", 12)).containsExactly("baseline/", "momentum");
        assertThat(Text.wrap("abcd-ef", 4)).containsExactly("abcd", "-ef");
    }

    @Test
    void wrapsAtSpacesAndCountsWideCharactersTwice() {
        assertThat(Text.wrap("net present value", 11)).containsExactly("net present", "value");
        assertThat(Text.wrap("净现值为正", 5)).containsExactly("净现", "值为", "正");
    }

    @Property(seed = "7", tries = 300)
    void safeJsonKeepsTheValue(@ForAll String text) {
        String value = text + "\\\u009b";
        String json = Text.safeJson(Json.write(value));

        assertThat(json).doesNotContainPattern("\\p{Cc}");
        assertThat(Json.read(json, String.class)).isEqualTo(value);
    }
}
