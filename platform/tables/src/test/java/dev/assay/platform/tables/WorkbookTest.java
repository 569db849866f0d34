package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    private static final Field INPUT = Field.optional("input");
    private static final Field TARGET = Field.optional("target");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            General                                  | 0.30000000000000004 | 0.3
            General" bps"                            | -37        | -37 bps
            @                                        | 12.5       | 12.5
            0.0%                                     | 0.0725     | 7.3%
            0.00                                     | 2.675      | 2.68
            0.00                                     | -0.001     | 0.00
            0.0#                                     | 4          | 4.0
            `#.##`                                   | 0.5        | .5
            `#,##0`                                  | 1234567.5  | 1,234,568
            $#,##0.00                                | -1234.5    | -$1,234.50
            `#,##0.00\\ [$€-407]`                    | 9.999      | 10.00 €
            [$USD] 0                                 | 5          | USD 5
            `#,##0_);[Red](#,##0)`                   | -8184      | (8,184)
            0.00;[Red]0.00                           | -2         | -2.00
            +0.0;-0.0;"flat"                         | 0          | flat
            _($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_) | -42 | $(42.00)
            0.0,,"M"                                 | 1540000    | 1.5M
            [>=1000000]0.0,,"M";[>=1000]0.0,"K";0    | 2500       | 2.5K
            [>=1000000]0.0,,"M";[>=1000]0.0,"K";0    | -25        | -25
            0!.0,"万"                                | 123456     | 12.3万
            0.0"x"                                   | 8.25       | 8.3x
            0.0x                                     | 8.25       | 8.3x
            0"%"                                     | 35         | 35%
            0.00E+00                                 | 0.00009996 | 1.00E-04
            `##0.0E+0`                               | 12345      | 12.3E+3
            `# ?/?`                                  | 3.25       | 3 1/4
            `# ??/32`                                | 99.5       | 99 16/32
            000000                                   | 858        | 000858
            000-0000                                 | 5550100    | 555-0100
            mmm-yy                                   | 45884      | Aug-25
            dddd, d mmmm yyyy                        | 45884      | Friday, 15 August 2025
            yyyy"年"m"月"d"日"                       | 45884      | 2025年8月15日
            dd/mm/yyyy h:mm AM/PM                    | 45884.5625 | 15/08/2025 1:30 PM
            [$-F800]dddd, mmmm dd, yyyy              | 45884      | 2025-08-15
            [h]:mm                                   | 1.5        | 36:00
            mm:ss.00                                 | 0.000714699074074 | 01:01.75
            """)
    void textIsWhatTheCellShows(String format, BigDecimal value, String shown) throws IOException {
        InputFile file = book(book -> {
            Worksheet sheet = sheet(book, "Sheet1", "input,target", "q");
            sheet.value(1, 1, value);
            sheet.style(1, 1)
                    .format(format.replace("\"", "&quot;").replace(">", "&gt;"))
                    .set();
        });

        assertThat(rows(file)).containsExactly("{input=q, target=" + shown + "}");
    }

    @Test
    void aNumberThatIsReadAsOneKeepsTheDigitsThatItsFormatHides() throws IOException {
        InputFile file = book(book -> {
            Worksheet sheet = sheet(book, "Sheet1", "input,target", "\u00a0");
            sheet.value(1, 1, 12.3456);
            sheet.style(1, 1).format("$0.00").set();
        });
        List<BigDecimal> numbers = new ArrayList<>();

        TableFile.open(file, INPUT, TARGET).forEach(row -> numbers.add(row.number(TARGET)));

        assertThat(numbers).containsExactly(new BigDecimal("12.3456"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Read me | Ask the desk before you change a row.
            Read me | input,The question~target,Its answer
            Notes   | input,target~An example,1
            Sheet2  | Column,Meaning~input,The question
            """)
    void aSheetOfNotesIsLeftOutAndSaid(String name, String lines) throws IOException {
        InputFile file = book(book -> {
            sheet(book, name, lines.split("~"));
            sheet(book, "Questions", "input,target", "Why,Rates");
        });

        assertThat(rows(file)).containsExactly("{input=Why, target=Rates}");
        assertThat(InputFile.remarks(List.of(file))).containsExactly("the sheet '" + name + "' left out, as notes");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"input,target", "input,gold"})
    void aSecondTableIsNeverTakenForNotes(String header) throws IOException {
        InputFile file = book(book -> {
            sheet(book, "Train", "input,target", "a,1");
            sheet(book, "Test", header, "b,2");
        });

        assertThatThrownBy(() -> rows(file)).hasMessageContaining("tables in the sheets 'Train', 'Test'");
    }

    @Test
    void aFormulaThatWasNeverWorkedOutIsRefused() throws IOException {
        InputFile file = book(book -> sheet(book, "Sheet1", "input,target", "q").formula(1, 1, "1+1"));

        assertThatThrownBy(() -> rows(file)).hasMessageContaining("line 2: the formula in B2 has no stored result");
    }

    private static List<String> rows(InputFile file) {
        List<String> rows = new ArrayList<>();
        TableFile.openAsShown(file, INPUT, TARGET)
                .forEachAsText(Field.optional("id"), name -> name, (row, cells) -> rows.add(cells.toString()));
        return rows;
    }

    private InputFile book(Consumer<Workbook> content) throws IOException {
        Path path = folder.resolve("upload");
        try (OutputStream out = Files.newOutputStream(path);
                Workbook book = new Workbook(out, "Assay", "1.0")) {
            content.accept(book);
        }
        return new InputFile("book.xlsx", path);
    }

    private static Worksheet sheet(Workbook book, String name, String... lines) {
        Worksheet sheet = book.newWorksheet(name);
        for (int row = 0; row < lines.length; row++) {
            String[] cells = lines[row].split(",", -1);
            for (int column = 0; column < cells.length; column++) {
                sheet.value(row, column, cells[column]);
            }
        }
        return sheet;
    }
}
