package dev.assay.market.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.platform.tables.InputFile;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HourlyBarsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACME   | 07-02 |       |     | 09:30 10:30 15:30       | 09:30-10:30 10:30-11:30 15:30-16:00
            ACME   | 07-02 |       |     | 10:00 11:00 15:00       | 10:00-11:00 11:00-12:00 15:00-16:00
            ACME   | 07-02 |       |     | 09:30 10:00 11:00       | 09:30-10:00 10:00-11:00 11:00-12:00
            ACME   | 07-02 |       |     | 10:30 15:30 16:00       | 09:30-10:30 14:30-15:30 15:30-16:00
            ACME   | 07-02 | end   |     | 10:00 11:00 16:00       | 09:30-10:00 10:00-11:00 15:00-16:00
            ACME   | 07-02 | start |     | 09:00 10:00 11:00 16:00 | 10:00-11:00 11:00-12:00
            ACME   | 07-03 |       |     | 11:30 12:30             | 11:30-12:30 12:30-13:00
            ACME   | 07-03 | end   |     | 11:30 12:30 13:00       | 10:30-11:30 11:30-12:30 12:30-13:00
            ACME   | 07-02 |       |     | 13:30Z 14:30Z           | 09:30-10:30 10:30-11:30
            ACME   | 12-02 |       | UTC | 14:30 15:30             | 09:30-10:30 10:30-11:30
            600519 | 07-02 |       |     | 09:30 10:30 13:00 14:00 | 09:30-10:30 10:30-11:30 13:00-14:00 14:00-15:00
            600519 | 07-02 |       |     | 10:30 11:30 14:00 15:00 | 09:30-10:30 10:30-11:30 13:00-14:00 14:00-15:00
            """)
    void timesBecomeBarsThatAreKnownAtTheirEnds(
            String symbol, String day, String edge, String zone, String times, String expected) {
        ZoneId local = Market.of(symbol).zone();

        assertThat(Uploaded.bars(
                        new PriceFiles(ImportOptions.read(null, null, edge, zone), Uploaded.NOW),
                        file(symbol, day, times)))
                .allMatch(bar ->
                        bar.interval() == Interval.HOURLY && bar.knownAt().equals(bar.end()))
                .extracting(
                        bar -> LocalTime.ofInstant(bar.start(), local) + "-" + LocalTime.ofInstant(bar.end(), local))
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10:00 11:00 15:00 16:00 | give --times start or --times end
            04:00 10:00 11:00 19:00 | give --times start or --times end
            13:30 14:30 19:30       | give --zone
            09:30 10:00 10:30       | not those of daily or hourly bars
            09:30 11:30 13:30 15:30 | not those of daily or hourly bars
            """)
    void timesThatCouldBeMisreadAreRefused(String times, String advice) {
        assertThatThrownBy(() -> Uploaded.bars(file("ACME", "07-02", times)))
                .hasMessageContainingAll("ACME.csv, line 2", advice);
    }

    @Test
    void theTimeMayHaveItsOwnColumnAndWhatIsLeftOutIsCounted() {
        PriceFiles reader = new PriceFiles(ImportOptions.read(null, null, "start", null), Uploaded.NOW);

        assertThat(Uploaded.bars(
                        reader,
                        new Uploaded(folder)
                                .file(
                                        "ACME.csv",
                                        "Date,Time,Close\n20250702,80000,1\n20250702,100000,2\n20250702,11:00,3")))
                .hasSize(2);
        assertThat(reader.remarks())
                .containsExactly("times read as the starts of bars", "1 bar outside trading hours left out");
    }

    @Test
    void dailyAndHourlyFilesDoNotMix() {
        PriceFiles reader = new PriceFiles(ImportOptions.read(null, null, null, null), Uploaded.NOW);
        Uploaded.bars(reader, file("ACME", "07-02", "16:00"));

        assertThatThrownBy(() -> Uploaded.bars(reader, file("BOLT", "07-02", "10:00 11:00")))
                .hasMessageContaining("an earlier file's are daily");
    }

    private InputFile file(String symbol, String day, String times) {
        return new Uploaded(folder)
                .file(
                        symbol + ".csv",
                        Stream.of(times.split(" "))
                                .map(time -> "2025-" + day + " " + time + ",5\n")
                                .collect(Collectors.joining("", "time,close\n", "")));
    }
}
