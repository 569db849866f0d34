package dev.assay.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitTest {
    @Test
    void aSettingMayEndInAUnitAndAnEmptyOneIsTheDefault() {
        assertThat(Limit.UPLOAD.parse("3K")).isEqualTo(3072);
        assertThat(Limit.UPLOAD.parse(" ")).isEqualTo(4L << 30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "many", "1.5K", "1K", "99999999999999999999"})
    void aSettingOutOfRangeIsRefusedByName(String given) {
        assertThatThrownBy(() -> Limit.NESTING.parse(given))
                .hasMessageStartingWith("ASSAY_LIMITS_NESTING must be a whole number from 1 to 500");
    }

    @Test
    void aDocumentMayBeExactlyAsDeepAsTheLimit() {
        assertThat(Documents.parse(nested(200), "spec")).isNotEmpty();
        assertThatThrownBy(() -> Documents.parse(nested(201), "spec")).hasMessageContaining("deeper than 200");
    }

    @Test
    void aliasesCannotMakeAShortDocumentVast() {
        String doubling = IntStream.range(0, 24)
                .mapToObj(i -> "k%2$d: &k%2$d [*k%1$d, *k%1$d]".formatted(i, i + 1))
                .collect(Collectors.joining("\n", "k0: &k0 [x]\n", ""));

        assertThatThrownBy(() -> Documents.parse(doubling, "spec")).hasMessageContaining("more than 1000000 values");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: &a [*a]       | nested deeper
            a: &a {b: *a}    | nested deeper
            a: 1e999         | too large
            a: "\\0"         | NUL
            {"\\ud800": 1}   | surrogate
            a: !!int [1]     | not valid YAML
            {null: 1}        | not valid YAML
            """)
    void whatCouldNotBeStoredIsRefused(String yaml, String cause) {
        assertThatThrownBy(() -> Documents.parse(yaml, "spec"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    private static String nested(int depth) {
        return "{a: ".repeat(depth) + "1" + "}".repeat(depth);
    }
}
