package dev.assay.market.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.InputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prices as spreadsheets and vendors' libraries save them. */
class SavedFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFileSavedInAnyLocaleLoadsAsTheCleanOneOrNamesItsAmbiguity() {
        Random random = new Random(1);
        int loaded = 0;
        for (int trial = 0; trial < 300; trial++) {
            LocalDate first = LocalDate.of(2024, 1, 1).plusDays(random.nextInt(365));
            int scale = 2 + random.nextInt(2);
            Map<LocalDate, BigDecimal> closes = new TreeMap<>();
            first.datesUntil(first.plusDays(1 + random.nextInt(15)))
                    .forEach(day -> closes.put(
                            day,
                            BigDecimal.valueOf(1 + random.nextInt(2_000_000), scale)
                                    .stripTrailingZeros()));
            try {
                assertThat(Uploaded.bars(saved(closes, random)).stream()
                                .collect(Collectors.toMap(Bar::date, Bar::close)))
                        .isEqualTo(closes);
                loaded++;
            } catch (BadInput refused) {
                assertThat(refused).hasMessageMatching("600519.csv, line \\d+: .* could be .* or .*");
            }
        }
        assertThat(loaded).isBetween(240, 299);
    }

    @Test
    void aWorkbooksDatesNumbersAndSheetsAreReadAsTheyShow() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "Assay", "1.0")) {
            Worksheet coded = book.newWorksheet("A shares");
            coded.value(0, 0, "Prices, January");
            row(coded, 2, "code", "date", "close", "volume");
            row(coded, 3, 1, LocalDate.of(2024, 1, 2), new BigDecimal("13.199999999999999"));
            coded.style(3, 0).format("000000").set();
            coded.style(3, 2).format("[Red]0.00&quot; yd&quot;").set();
            Worksheet named = book.newWorksheet("ACME");
            row(named, 0, "date", "close");
            row(named, 1, LocalDate.of(2024, 2, 1), 1.234);
            book.newWorksheet("Sheet3");
            Worksheet hidden = book.newWorksheet("Notes");
            hidden.value(0, 0, "draft");
            hidden.setVisibilityState(VisibilityState.HIDDEN);
        }

        assertThat(Uploaded.bars(new Uploaded(folder).file("prices.xlsx", bytes.toByteArray())))
                .extracting(bar -> bar.symbol() + " " + bar.date() + " " + bar.close())
                .containsExactly("000001 2024-01-02 13.2", "ACME 2024-02-01 1.234");
    }

    @Test
    void aWorkbookMayCountItsDaysFrom1904() throws IOException {
        Path path = folder.resolve("book");
        try (OutputStream out = Files.newOutputStream(path);
                Workbook book = new Workbook(out, "Assay", "1.0")) {
            Worksheet sheet = book.newWorksheet("Sheet1");
            row(sheet, 0, "date", "close");
            row(sheet, 1, LocalDate.of(2020, 1, 1), 5);
        }
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            Path index = zip.getPath("xl/workbook.xml");
            Files.writeString(index, Files.readString(index).replace("date1904=\"false\"", "date1904=\"1\""));
        }

        assertThat(Uploaded.bars(new InputFile("ACME.xlsx", path)))
                .extracting(Bar::date)
                .containsExactly(LocalDate.of(2024, 1, 2));
    }

    @Test
    void aFaultInAWorkbookNamesItsRow() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "Assay", "1.0")) {
            Worksheet sheet = book.newWorksheet("Sheet1");
            row(sheet, 1, "date", "close");
            row(sheet, 6, LocalDate.of(2024, 2, 1), -1);
        }

        assertThatThrownBy(() -> Uploaded.bars(new Uploaded(folder).file("ACME.xlsx", bytes.toByteArray())))
                .hasMessageStartingWith("ACME.xlsx, line 7: close '-1'");
        assertThatThrownBy(() ->
                        Uploaded.bars(new Uploaded(folder).file("ACME.xlsx", Arrays.copyOf(bytes.toByteArray(), 900))))
                .hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Price,Close,Close,Open,Open\nTicker,ACME,BOLT,ACME,BOLT\nDate,,,,\n2024-01-02,2,,1,\n2024-01-03,4,6,3,5",
                "Ticker,ACME,ACME,BOLT,BOLT\nPrice,Open,Close,Open,Close\nDate,,,,\n2024-01-02,1,2,,\n2024-01-03,3,4,5,6"
            })
    void aStackedHeaderGivesEachTickerItsOwnColumns(String text) {
        assertThat(Uploaded.bars(new Uploaded(folder).file("prices.csv", text)))
                .extracting(bar -> bar.symbol() + " " + bar.open() + " " + bar.close())
                .containsExactly("ACME 1 2", "ACME 3 4", "BOLT 5 6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            日期,收盘,成交量,振幅       | 3,1     | 300
            日期,收盘,成交量(手),备注   | 3,x     | 300
            日期,收盘,成交量,成交额     | 3,30    | 3
            日期,收盘,成交量,成交额     | 3,3000  |
            trade_date,close,vol,amount | 3,3     | 300
            date,close,vol,amount       | 3,30    | 3
            """)
    void chineseVolumesBecomeShares(String header, String cells, Long shares) {
        InputFile file = new Uploaded(folder).file("600519.csv", header + "\n2024-01-02,10," + cells);
        if (shares == null) {
            assertThatThrownBy(() -> Uploaded.bars(file)).hasMessageContaining("could be shares or");
        } else {
            assertThat(Uploaded.bars(file).get(0).volume().longValueExact()).isEqualTo(shares);
        }
    }

    private InputFile saved(Map<LocalDate, BigDecimal> closes, Random random) {
        NumberFormat numbers = NumberFormat.getInstance(pick(random, Locale.US, Locale.GERMANY));
        numbers.setGroupingUsed(random.nextBoolean());
        DateTimeFormatter dates = DateTimeFormatter.ofPattern(
                pick(random, "uuuu-MM-dd", "M/d/uuuu", "dd.MM.uuuu", "d-MMM-uu", "uuuu年M月d日", "uuuuMMdd"), Locale.US);
        String separator = pick(random, ";", "\t");
        String end = pick(random, "\n", "\r\n");
        String head = pick(random, "", "贵州茅台的每日行情，来自上海证券交易所" + end + end)
                + pick(random, "Date;Close", "日期;收盘价").replace(";", separator)
                + end;
        String text = closes.entrySet().stream()
                .map(each -> dates.format(each.getKey()) + separator + numbers.format(each.getValue()))
                .collect(Collectors.joining(end, head, end));
        Charset charset = Charset.forName(pick(random, "UTF-8", "GBK", "UTF-16", "x-UTF-16LE-BOM"));
        // A few characters of GBK are too few to detect.
        boolean stated = charset.name().equals("GBK") && !text.startsWith("贵");
        return new Uploaded(folder).file("600519.csv", text.getBytes(charset), stated ? charset : null);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static void row(Worksheet sheet, int row, Object... cells) {
        for (int column = 0; column < cells.length; column++) {
            if (cells[column] instanceof LocalDate date) {
                sheet.value(row, column, date);
                sheet.style(row, column).format("dd/mm/yy").set();
            } else if (cells[column] instanceof Number number) {
                sheet.value(row, column, number);
            } else {
                sheet.value(row, column, (String) cells[column]);
            }
        }
    }
}
