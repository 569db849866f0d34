package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.LoggedAsset;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TradesTest {
    private static final Upload TRADES = file("fills.csv", """
            User,Date,Time,Side,Ticker,Qty,Price
            a,2025-09-02,9:30,Sell,acme,-5,11
            a,2025-09-02,9:30,Buy,acme,5,10.50
            a,2025-09-02,9:30,Buy,acme,5,10.50
            a,2025-09-02,9:31,Buy,acme,0,10
            b,2025-09-01,15:00,B,ACME,1,10
            """);
    private static final Upload NEWS = file("news_reads.jsonl", """
            {"investor": "a", "timestamp": "2025-09-01T08:00:00+02:00", "asset": "BOLT", "title": "Up", "summary": "Sales rose."}
            """);
    private static final Upload HOLDINGS = file("holdings.csv", "investor,asset,quantity\na,ACME,7");

    @Test
    void recordsOfSeveralFilesComeInOrderOfTimeAndThenAsTheyStood() {
        SourceInfo info = post("trades/logs", TRADES, NEWS, HOLDINGS).info(201);

        assertThat(info.summary())
                .isEqualTo(
                        "4 trades and 2 other records of 2 investors in 2 assets, 2025-09-01 to 2025-09-02; left out 1 trade of quantity 0");
        assertThat(SourcesApi.all("trades/logs/records?investor=a&limit=2", new TypeReference<Page<Activity>>() {}))
                .extracting(record -> record.time() + " " + record.kind() + " " + record.asset() + " "
                        + record.quantity() + " " + record.text())
                .containsExactly(
                        "2025-09-01T00:00 HOLDING ACME 7 null",
                        "2025-09-01T08:00 NEWS BOLT null Up: Sales rose.",
                        "2025-09-02T09:30 SELL ACME 5 null",
                        "2025-09-02T09:30 BUY ACME 5 null",
                        "2025-09-02T09:30 BUY ACME 5 null");
        assertThat(SourcesApi.get("trades/logs/assets").read(new TypeReference<List<LoggedAsset>>() {}))
                .containsExactly(
                        new LoggedAsset(
                                "ACME",
                                List.of(
                                        new LoggedAsset.FirstTrade("b", LocalDate.of(2025, 9, 1)),
                                        new LoggedAsset.FirstTrade("a", LocalDate.of(2025, 9, 2)))),
                        new LoggedAsset("BOLT", List.of()));
        assertThat(post("trades/logs", HOLDINGS, NEWS, TRADES).info(200)).isEqualTo(info);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a,short,ACME,1,10,2025-09-01 | unknown type 'short'
            a,,ACME,1,10,2025-09-01      | type is missing
            a,buy,ACME,-1,10,2025-09-01  | quantity -1 is below zero
            a,buy,ACME,1,0,2025-09-01    | price must be above zero
            a,view,ACME,,,               | datetime is missing
            a,holding,ACME,1,,           | investor 'a' has no record with a date""")
    void aBadRowIsRefusedWithItsLine(String row, String cause) {
        assertThat(post("trades/refused", file("t.csv", "investor,type,asset,quantity,price,datetime\n" + row))
                        .problem(400))
                .startsWith("t.csv, line 2: " + cause);
        assertThat(SourcesApi.get("trades/refused").status()).isEqualTo(404);
    }
}
