package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableFileTest {
    private static final Field DATE = Field.required("date");
    private static final Field CLOSE = Field.required("close", "closing price");
    private static final Field NOTE = Field.optional("note");
    private static final Field VOLUME = Field.optional("volume");
    private static final List<String> ROWS = List.of("2024-02-01 1234.5 上涨", "2024-02-13 1.234 ");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "date,close,note\n2024-02-01,1234.5,上涨\n2024-02-13,1.234,",
                "Note, Closing  Price, DATE\r\n上涨, \"1,234.5\", 2/1/2024\r\n, 1.234, 2/13/2024\r\n",
                "sep=;\r\"Prices, \"daily\r\rdate;close;note\r01.02.2024;1.234,5;上涨\r;;\r13.02.2024;1,234;\r",
                "date\tclose\tnote\t\n1-Feb-24\t$1234.5\t上涨\t\ndate\tclose\tnote\t\n13-Feb-24\t1.234\t\t\n",
            })
    void readsTheSameRowsHoweverTheTableIsLaidOut(String text) throws IOException {
        assertThat(read(text)).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,'',上涨",
        "UTF-8,'',\u001b[1mup~{",
        "UTF-8,\uFEFF,上涨",
        "UTF-16LE,\uFEFF,上涨",
        "UTF-16BE,\uFEFF,上涨",
        "GBK,'',今天上证指数小幅上涨",
        "windows-1252,'',Müller’s €5"
    })
    void findsTheEncoding(String charset, String mark, String note) throws IOException {
        String text = mark + "date,close,note\n2024-02-01,1,a" + note;
        assertThat(read(text.getBytes(charset))).containsExactly("2024-02-01 1 a" + note);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE,up", "UTF-16BE,up", "GBK,上涨", "windows-1251,Цена выросла сегодня"})
    void anEncodingInDoubtIsRefusedUntilItIsNamed(Charset charset, String note) throws IOException {
        byte[] bytes = ("date,close,note\n2024-02-01,1," + note).getBytes(charset);

        assertThatThrownBy(() -> read(bytes)).hasMessageContainingAll("t.csv", "--encoding");
        assertThat(read(bytes, charset)).containsExactly("2024-02-01 1 " + note);
    }

    @Test
    void bytesThatDoNotFitTheEncodingAreRefusedWithTheirLine() {
        byte[] bytes = "date,close,note\n2024-02-01,1,Müller".getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> read(bytes, StandardCharsets.UTF_8))
                .hasMessageContainingAll("t.csv, line 2", "save the file as UTF-8");
    }

    @Test
    void otherColumnsSettleAColumnThatCannotSettleItself() throws IOException {
        assertThat(read("date;close;volume\n2024-02-01;1.234;2.000.000")).containsExactly("2024-02-01 1234 ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            date,close~01/02/2024,1~03/02/2024,2 | line 2: date '01/02/2024' could be 2024-01-02 or 2024-02-01; write dates as YYYY-MM-DD
            date,close~13/02/2024,1~02/14/2024,1~01/02/2024,2 | line 4: date '01/02/2024' could be
            date,close~25/08/24,1 | could be 2024-08-25 or 2025-08-24
            date;close~2024-02-01;12~2024-02-02;1.234 | line 3: close '1.234' could be 1.234 or 1234
            date,close~2024-02-01,"1,234" | close '1,234' could be 1.234 or 1234
            date,close~2024-02-01,"1,5"~2024-02-02,2.5~2024-02-05,1.234 | line 4: close '1.234' could be
            title~~date,close~2024-02-30,1 | line 4: date '2024-02-30' is not a date
            date,close~2024-02-01,1,5 | line 2: the row has 3 cells and the header 2
            date,close,note~2024-02-01,1 | line 2: the row that starts '2024-02-01' has 2 of the header's 3 cells
            date,close,note~2024-02-01,1,"a~b"~2024-02-02,2,"open~2024-02-05,3,c | line 4: a cell has a stray quote
            date,close,Close~2024-02-01,1,2 | line 1: two columns are named 'close'
            date,last~2024-02-01,1 | line 1: no column is named close; the columns are 'date', 'last'
            date,close~ | line 1: there are no rows below the header
            """)
    void refusesWithTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("t.csv, line", message);
    }

    @Test
    void refusesNulAndWorkbooks() {
        assertThatThrownBy(() -> read("date,close,note\r\n2024-02-01,1,a\0"))
                .hasMessageContaining("line 2: it holds a NUL");
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 0})).hasMessageContaining("workbook that is damaged");
    }

    private List<String> read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private List<String> read(byte[] bytes) throws IOException {
        return read(bytes, null);
    }

    private List<String> read(byte[] bytes, Charset charset) throws IOException {
        List<String> rows = new ArrayList<>();
        TableFile.open(
                        new InputFile("t.csv", Files.write(folder.resolve("upload"), bytes), charset),
                        DATE,
                        CLOSE,
                        NOTE,
                        VOLUME)
                .forEach(row -> rows.add(row.stamp(DATE) + " " + row.number(CLOSE) + " " + row.text(NOTE)));
        return rows;
    }
}
