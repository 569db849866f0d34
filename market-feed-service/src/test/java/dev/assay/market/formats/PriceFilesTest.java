package dev.assay.market.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PriceFilesTest {
    private static final String UNNAMED = "date,close\n2024-01-02,5";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ACME,2024-01-02,2024-01-02T21:00:00Z",
        "ACME,2024-07-01,2024-07-01T20:00:00Z",
        "ACME,2024-07-01 00:00:00-04:00,2024-07-01T20:00:00Z",
        "ACME,2024-07-01T04:00:00Z,2024-07-01T20:00:00Z",
        "ACME,7/15/2024 4:00 PM,2024-07-15T20:00:00Z",
        "sh600519,2024-07-01,2024-07-01T07:00:00Z",
        "000001,2024-06-30T16:00:00Z,2024-07-01T07:00:00Z",
    })
    void aBarIsKnownAtItsExchangesClose(String symbol, String date, Instant knownAt) throws IOException {
        assertThat(read("p.csv", "ticker,time,close\n" + symbol + "," + date + ",5", null)
                        .knownAt())
                .isEqualTo(knownAt);
    }

    @ParameterizedTest
    @CsvSource({
        "aapl.csv,AAPL",
        "aapl.us.txt,AAPL",
        "BRK-B.csv,BRK-B",
        "daily_MSFT_202401.csv,MSFT",
        "US prices 600519.SH.csv,600519.SH",
        "prices.csv,",
        "data.csv,",
        "AAPL_vs_MSFT.csv,"
    })
    void theFilesNameGivesTheSymbolOnlyWhenItIsClear(String name, String symbol) throws IOException {
        if (symbol == null) {
            assertThatThrownBy(() -> read(name, UNNAMED, null)).hasMessageContaining("--symbol");
        } else {
            assertThat(read(name, UNNAMED, null).symbol()).isEqualTo(symbol);
        }
    }

    @Test
    void aGivenSymbolBeatsTheNameButMayNotContradictTheFile() throws IOException {
        assertThat(read("AAPL.csv", UNNAMED, "acme").symbol()).isEqualTo("ACME");
        assertThat(read("p.json", "{\"data\": [{\"date\": \"2024-01-02\", \"close\": 5}]}", "acme")
                        .symbol())
                .isEqualTo("ACME");
        assertThatThrownBy(() -> read("p.csv", "symbol,date,close\nBOLT,2024-01-02,5", "ACME"))
                .hasMessageContaining("line 2: the row is of BOLT");
    }

    @Test
    void columnsAreMappedByNameAndCloseBeatsAdjustedClose() throws IOException {
        Bar bar = read("ACME.csv", "Volume,Adj Close,Close,Low,High,Open,Date\n9,1,5,3,7,4,2024-01-02", null);

        assertThat(List.of(bar.open(), bar.high(), bar.low(), bar.close(), bar.volume()))
                .hasToString("[4, 7, 3, 5, 9]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            date,close~2024-01-02,0 | line 2: close '0' is not a positive price
            date,low,close~2024-01-02,-1,5 | line 2: low '-1' is not a positive price
            date,close,volume~2024-01-02,5,-1 | line 2: volume '-1' is negative
            date,close~2024-01-02T10:30:00-05:00,5 | line 2: the times (10:30 in America/New_York) are not those of daily or hourly bars
            date,close~2024-01-02,5~2024-01-03 10:30,5 | line 3: '2024-01-03 10:30' is a time within the day
            <PER>,<DATE>,<CLOSE>~W,20240105,5 | line 2: the period is 'W'
            {"ACME": [~{"date": "2024-01-02", "close": null}]} | line 2: close is missing
            {"Note": "slow down"} | line 1: 'Note' is not a list of bars
            {"Meta Data": {}, "Weekly Time Series": {}} | line 1: 'Weekly Time Series' can't be imported
            date,high,low,close~2024-01-02,4,6,5 | line 2: the bar is impossible: its low 6 is above its high 4
            date,high,close~2024-01-02,5,5.01 | line 2: the bar is impossible: its close 5.01 is above its high 5
            date,open,high,close~2024-01-02,6.01,6,5 | its open 6.01 is above its high 6
            date,open,low,close~2024-01-02,3,4,5 | its low 4 is above its open 3
            date,low,close~2024-01-02,6,5 | its low 6 is above its close 5
            date,open,close~2024-01-02,5, | line 2: close is missing
            date,close~2024-01-02,5~Source: Yahoo, | line 3: date 'Source: Yahoo' is not a date
            date,close~2026-06-02,5 | line 2: date 2026-06-02 is in the future
            {"ACME": []} | holds no bars
            """)
    void refusesWhatIsNotABar(String text, String message) {
        assertThatThrownBy(() -> read("ACME.txt", text.replace('~', '\n'), null))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("ACME.txt", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-03 00:00:00-05:00,,,,,0.24 | 1 row without prices left out
            2024-01-03 09:30:00-05:00,,,,,0.24 | 1 row without prices left out
            2024-01-03,null,null,null,null,    | 1 row without prices left out
            2024-01-03,0.0,0.0,0.0,0.0,        | 1 row without prices left out
            2026-06-01,5,5,5,5,                | 1 unfinished bar of today left out
            """)
    void aRowThatIsNoWholeBarIsLeftOutAndCounted(String row, String remark) {
        PriceFiles reader = new PriceFiles(ImportOptions.read(null, null, null, null), Uploaded.NOW);
        String text = "Date,Open,High,Low,Close,Dividends\n2024-01-02 00:00:00-05:00,3.999,6,4,6.000000001,0\n" + row;

        assertThat(Uploaded.bars(reader, new Uploaded(folder).file("ACME.csv", text)))
                .extracting(bar -> bar.interval() + " " + bar.date())
                .containsExactly(Interval.DAILY + " 2024-01-02");
        assertThat(reader.remarks()).containsExactly(remark);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'symbol': 'BOLT', 'date': 1704153600000, 'close': 5, 'volume': NaN}",
                "{'symbol': 'BOLT', 'code': 200, 'historical': [{'date': '2024-01-02', 'close': 5}]}",
                "{'quotations': [{'date': '2024-01-02', 'close': 5}]}",
                "{'Date': {'0': 1704153600000}, 'Close': {'0': 5}}"
            })
    void barsInJsonMayHaveAnyWrapper(String json) throws IOException {
        Bar bar = read("BOLT.json", json.replace('\'', '"'), null);

        assertThat(bar.symbol() + " " + bar.date() + " " + bar.close()).isEqualTo("BOLT 2024-01-02 5");
    }

    @ParameterizedTest
    @CsvSource({"2024-01-08,P1W,true", "2024-01-01,P1M,true", "2024-01-12,P1W,false", "2024-01-01,P1D,false"})
    void periodsDatedByTheirFirstDayAreRefused(LocalDate first, String step, boolean refused) {
        InputFile file = new Uploaded(folder)
                .file(
                        "ACME.csv",
                        first.datesUntil(first.plusYears(1), Period.parse(step))
                                .limit(6)
                                .map(day -> day + ",6,5\n")
                                .collect(Collectors.joining("", "date,high,close\n", "")));
        if (refused) {
            assertThatThrownBy(() -> Uploaded.bars(file)).hasMessageContaining("weekly or monthly");
        } else {
            assertThat(Uploaded.bars(file)).hasSize(6);
        }
    }

    private Bar read(String name, String text, String symbol) throws IOException {
        List<ReadBar> bars = new ArrayList<>();
        new PriceFiles(ImportOptions.read(symbol, null, null, null), Uploaded.NOW)
                .read(new InputFile(name, Files.writeString(folder.resolve("upload"), text)), bars::add);
        assertThat(bars).hasSize(1);
        return bars.get(0).bar();
    }
}
