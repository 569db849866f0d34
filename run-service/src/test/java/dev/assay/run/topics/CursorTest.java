package dev.assay.run.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Topic;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTest {
    @Property(seed = "1", tries = 200)
    void itIsReadAsItWasWritten(@ForAll @Size(min = 1, max = 60) List<@LongRange(min = 0) Long> offsets) {
        Cursor cursor = new Cursor(Map.of(Topic.BARS, offsets, Topic.RUNS, List.of(7L)));

        assertThat(Cursor.parse(cursor.text())).isEqualTo(cursor);
        assertThat(cursor.text()).matches("[\\w.~]+");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"7", "runs", "runs_", "runs_1__2", "runs_-1", "runs_1~", "answers_1", "runs_99999999999999999999"
            })
    void anyOtherTextIsRefused(String text) {
        assertThatThrownBy(() -> Cursor.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not the id");
    }
}
