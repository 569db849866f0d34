package dev.assay.persona.trades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TradeFilesTest {
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final String HEADER = "investor,side,ticker,date,qty,price,";
    private static final String ORDER = "\np,buy,BOLT,2025-03-03,50,";

    @TempDir
    Path folder;

    private String remarks;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Canceled", "CANCELLED_BY_USER", "Rejected", "expired", "Pending Cancel", "Open", "Working",
                        "Not filled",
                "Unfilled", "Failed", "PreSubmitted", "已撤", "废单", "未成交", "已报", "已报待撤"
            })
    void anOrderThatWasNotFilledIsLeftOutAndCounted(String status) throws IOException {
        assertThat(fills(HEADER + "Order Status" + ORDER + "," + status + ORDER + "9,Filled"))
                .isEqualTo("50 at 9");
        assertThat(remarks).isEqualTo("; left out 1 unfilled order");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            status                       | Executed              | 50 at 9
            status                       | Pending settlement    | 50 at 9
            status                       | 已成                  | 50 at 9
            status                       | ''                    | 50 at 9
            status,filled qty,avg price  | Cancelled,20,8.5      | 20 at 8.5
            status,filled qty,avg price  | PartiallyFilled,20,   | 20 at 9
            状态,成交数量,成交均价       | 部撤,20,8.5           | 20 at 8.5
            状态,成交数量,成交均价       | 已撤,0,0              | ''
            filled qty                   | ''                    | ''
            filled                       | no                    | ''
            filled                       | TRUE                  | 50 at 9
            executed                     | 2025-03-03 10:00      | 50 at 9
            cancelled                    | true                  | ''
            cancelled                    | false                 | 50 at 9
            state                        | cancelled             | ''
            state                        | New York              | 50 at 9
            备注                         | 已撤                  | ''
            备注                         | 看好未来              | 50 at 9
            备注                         | 部分止盈              | 50 at 9
            result                       | no change             | 50 at 9
            avg price                    | 7                     | 50 at 9
            filled                       | 0/50                  | ''
            filled                       | 50/50                 | 50 at 9
            """)
    void aTradeIsWhatWasFilled(String columns, String cells, String fills) throws IOException {
        assertThat(fills(HEADER + columns + ORDER + "9," + cells)).isEqualTo(fills);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            status | Partially filled | line 2: the order was only partly filled
            status | 部成             | line 2: the order was only partly filled
            status | 7                | line 2: the status '7' does not say
            filled | 20/50            | line 2: the order was only partly filled
            filled | 20250303         | line 2: filled '20250303' is more than the order's quantity
            filled | 1                | line 2: filled '1' could be one share or a yes
            """)
    void aFillThatIsInDoubtIsRefused(String column, String cell, String message) {
        assertThatThrownBy(() -> fills(HEADER + column + ORDER + "9," + cell)).hasMessageContaining(message);
    }

    @Test
    void aFailedDepositIsLeftOutButAnOpenPositionIsNot() throws IOException {
        assertThat(read(
                        "investor,type,asset,qty,amount,date,status\np,deposit,,,5,2025-03-03,Failed\np,holding,BOLT,1,,,Open",
                        null))
                .extracting(record -> record.kind().word())
                .containsExactly("holding");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-06-02T15:00Z 2025-06-02T12:00-04:00            |               | 06-02T11:00 06-02T12:00
            2025-06-02T01:45Z 2025-06-02T09:30+08:00            |               | 06-02T09:45 06-02T09:30
            2025-01-06T09:30-05:00 2025-06-02T09:30-04:00       |               | 01-06T09:30 06-02T09:30
            2025-11-02T01:30-04:00 2025-11-02T01:10-05:00       |               | 11-02T01:30 11-02T02:10
            2025-06-02T10:00:00.900 2025-06-02T10:00:00.100     |               | 06-02T10:00:00.900 06-02T10:00:00.100
            1748827800000 2025-06-02T09:45                      | Asia/Shanghai | 06-02T09:30 06-02T09:45
            """)
    void anInvestorsTimesAreOnOneClock(String times, String zone, String expected) throws IOException {
        assertThat(read(views(times), zone == null ? null : ZoneId.of(zone)))
                .extracting(record -> record.time().toString().substring(5))
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-06-02T15:00Z 2025-06-02T12:00 | line 2: this time is in UTC, and the investor's time in t.csv, line 3
            2026-01-03                         | line 2: the time 2026-01-03 is in the future
            """)
    void timesThatCannotBePlacedAreRefused(String times, String message) {
        assertThatThrownBy(() -> read(views(times), null)).hasMessageContaining(message);
    }

    private static String views(String times) {
        return Stream.of(times.split(" ", -1))
                .collect(Collectors.joining("\np,view,BOLT,", "investor,type,asset,time\np,view,BOLT,", ""));
    }

    private String fills(String table) throws IOException {
        return read(table, null).stream()
                .map(record -> record.quantity().toPlainString() + " at " + record.price())
                .collect(Collectors.joining(", "));
    }

    private List<Logged> read(String table, ZoneId zone) throws IOException {
        List<Logged> records = new ArrayList<>();
        TradeFiles files = new TradeFiles(
                List.of(new InputFile("t.csv", Files.writeString(folder.resolve("upload"), table))), zone, NOW);
        files.read((record, place) -> records.add(record));
        remarks = files.remarks();
        return records;
    }
}
