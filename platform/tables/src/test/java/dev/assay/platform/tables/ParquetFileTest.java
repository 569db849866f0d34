package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files hold our own rows, as PyArrow writes them. */
class ParquetFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"none", "snappy", "gzip", "zstd", "lz4"})
    void rowsAreReadAcrossRowGroupsInEachCompression(String name) throws IOException {
        assertThat(rows(bytes(name)))
                .containsExactly(
                        "1 {\"id\":1,\"input\":\"涨了吗？\"}",
                        "2 {\"id\":2,\"input\":\"b\"}",
                        "3 {\"id\":3,\"input\":null}");
    }

    @Test
    void eachKindOfValueKeepsItsMeaning() throws IOException {
        assertThat(rows(bytes("kinds"))).containsExactly("""
                1 {"price":1.50,"small":0.00001,"single":0.1,"gap":null,"big":18446744073709551615,"ok":true,\
                "day":"2025-08-15","at":"2025-08-15T09:30:00Z","messages":[{"role":"user","content":"hi"}],\
                "lists":[[1,null],[]],"map":{"A":"x"}}""");
        assertThat(rows(bytes("spark"))).containsExactly("1 {\"at\":\"2025-08-15T09:30\"}");
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        assertThatThrownBy(() -> rows(bytes("brotli")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("BROTLI");
        assertThatThrownBy(() -> rows(bytes("bytes")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("line 1: the column 'image'");
        assertThatThrownBy(() -> rows(Arrays.copyOf(bytes("snappy"), 200)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("cut off");
    }

    private byte[] bytes(String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/parquet/" + name + ".parquet")) {
            return in.readAllBytes();
        }
    }

    private List<String> rows(byte[] bytes) throws IOException {
        InputFile file = new InputFile("unnamed", Files.write(folder.resolve("upload"), bytes));
        assertThat(ParquetFile.is(file)).isTrue();
        List<String> rows = new ArrayList<>();
        ParquetFile.forEach(file, (origin, fields) -> rows.add(origin.line() + " " + fields));
        return rows;
    }
}
