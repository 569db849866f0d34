package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.get;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Interval;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.Instrument;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PricesTest {
    @BeforeAll
    static void importThreeStocks() {
        String bars = Stream.of("QVOKA", "DROVU", "ZELBI")
                .flatMap(symbol ->
                        IntStream.rangeClosed(2, 5).mapToObj(day -> symbol + ",2024-01-0" + day + ",5,Energy\n"))
                .collect(Collectors.joining());
        post("prices/week", file("week.csv", "symbol,date,close,sector\n" + bars))
                .info(201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"week", "synthetic%3A-7"})
    void aBarIsServedOnlyOnceItHasClosed(String name) {
        String query = "prices/" + name + "/bars?symbol=qvoka&symbol=DROVU&from=2024-01-03&limit=3";

        assertThat(days(query + "&asOf=2024-01-04T20:59:59.999Z")).containsExactly("DROVU 3", "QVOKA 3");
        assertThat(days(query + "&asOf=2024-01-04T21:00:00Z"))
                .containsExactly("DROVU 3", "DROVU 4", "QVOKA 3", "QVOKA 4");
        assertThat(days(query + "&to=2024-01-04")).containsExactly("DROVU 3", "DROVU 4", "QVOKA 3", "QVOKA 4");
    }

    @Test
    void instrumentsHaveTheirSectorAndSpan() {
        assertThat(get("prices/week/instruments").read(new TypeReference<List<Instrument>>() {}))
                .hasSize(3)
                .startsWith(new Instrument(
                        "DROVU", "Energy", false, LocalDate.of(2024, 1, 2), LocalDate.of(2024, 1, 5), 4));
    }

    @Test
    void theSyntheticMarketSaysWhatItIs() {
        assertThat(get("prices/synthetic:1").info(200).summary())
                .isEqualTo("synthetic: 70,425 bars of 45 symbols, 2020-01-02 to 2025-12-31");
    }

    @Test
    void closesKeepEveryDigit() {
        post(
                        "prices/digits",
                        file(
                                "p.json",
                                "{\"ACME_DAILY_LAST2D\": [{\"date\": \"2024-01-02\", \"close\": 222.3099975585937212345}]}"))
                .info(201);

        assertThat(bars("prices/digits/bars?version=1"))
                .extracting(Bar::close)
                .containsExactly(new BigDecimal("222.3099975585937212345"));
    }

    @Test
    void thePublishedPricesComeBackAsTheyWere() throws IOException {
        Path published = ReferenceData.path("conv-finre", "multi_assets_20251017.json");
        JsonNode expected = Json.read(Files.readString(published), JsonNode.class);

        post("prices/published", file(published)).info(201);

        assertThat(bars("prices/published/bars?limit=70"))
                .hasSize(300)
                .allSatisfy(bar -> assertThat(expected.path(bar.symbol() + "_DAILY_LAST30D"))
                        .contains(Json.object()
                                .put("date", bar.date().toString())
                                .put("close", bar.close().doubleValue())));
    }

    @ParameterizedTest
    @CsvSource({
        "alphavantage_60min_AAPL.json, 30, AAPL, 2025-10-30T20:00:00Z, 271.0884, 271.1184, 11077995",
        "alphavantage_daily_AAPL.json, 30, AAPL, 2025-10-30T20:00:00Z, 271.99, 271.4, 56447186",
        "eastmoney_bom_600010.csv, 30, 600010, 2001-03-09T07:00:00Z, 0.76, 0.7, 184839600",
        "investing_com_NDX.csv, 30, NDX, 2026-07-23T20:00:00Z, 28545.98, 28454.81, 1430000000",
        "investing_com_SPX_no_volume.csv, 30, SPX, 2026-05-14T20:00:00Z, 7454.4, 7501.24,",
        "nasdaq_com_GOOG.csv, 20, GOOG, 2020-06-12T20:00:00Z, 1428.49, 1413.18, 1946367",
        "netease_600519.csv, 30, 600519, 2021-09-30T07:00:00Z, 1818.18, 1830, 4053929",
        "netease_600519_REENCODED_gbk.csv, 30, 600519, 2021-09-30T07:00:00Z, 1818.18, 1830, 4053929",
        "stooq_AAPL.csv, 30, AAPL, 2020-03-12T20:00:00Z, 62.8334, 60.9411, 426143545.32526",
        "stooq_bulk_aapl.us.txt, 30, AAPL, 1984-09-10T20:00:00Z, 0.0992653, 0.098676, 76956267",
        "tushare_daily.csv, 30, 600028.SH, 2025-10-09T07:00:00Z, 5.29, 5.36, 146386033",
        "tushare_daily_indexed_600519.csv, 30, 600519.SH, 2010-01-04T07:00:00Z, 172, 169.94, 4430488",
        "yahoo_classic_GOOGL.csv, 30, GOOGL, 2010-01-04T21:00:00Z, 313.788788, 313.68869, 3908400",
        "yfinance_history_AAPL.csv, 30, AAPL, 2020-08-11T20:00:00Z, 111.97000122070312, 109.375, 187902400",
        "yfinance_multiheader_JPM.csv, 30, JPM, 2018-01-02T21:00:00Z, 86.0849610789395, 86.34090423583984, 13578800",
    })
    void vendorsFilesAreReadAsTheyAre(
            String name,
            int count,
            String symbol,
            Instant knownAt,
            BigDecimal open,
            BigDecimal close,
            BigDecimal volume)
            throws IOException {
        post("prices/" + name, file(ReferenceData.path("market-formats", name))).info(201);

        assertThat(bars("prices/" + name + "/bars?limit=7"))
                .hasSize(count)
                .extracting(Bar::symbol, Bar::knownAt, Bar::open, Bar::close, Bar::volume)
                .contains(tuple(symbol, knownAt, open, close, volume));
    }

    @Test
    void negativePricesAreRefusedWithTheRow() throws IOException {
        String name = "akshare_qfq_negative_600519.csv";

        assertThat(post("prices/refused", file(ReferenceData.path("market-formats", name)))
                        .problem(400))
                .startsWith(name + ", line 2: close '-133.11' is not a positive price");
    }

    @Test
    void realHourlyBarsAreKnownAtTheirEnds() throws IOException {
        assertThat(post("prices/cn-hours", file(ReferenceData.path("market", "cn_hourly.csv")))
                        .info(201)
                        .summary())
                .startsWith("1,680 hourly bars of 14 symbols");
        assertThat(post("prices/us-hours", file(ReferenceData.path("market", "us_hourly.csv")))
                        .info(201)
                        .rows())
                .isEqualTo(2784);

        assertThat(bars("prices/cn-hours/bars?symbol=600028.SH&asOf=2025-10-09T13:59:59%2B08:00"))
                .extracting(bar -> bar.end().toString())
                .containsExactly("2025-10-09T02:30:00Z", "2025-10-09T03:30:00Z");
    }

    @Test
    void declaringAnAdjustmentMakesANewVersionAndLeavesTheOld() {
        SourcesApi.Upload prices = file("ACME.csv", "date,close\n2024-01-02,5");
        post("prices/declared", prices).info(201);

        assertThat(post("prices/declared?adjusted=none", prices).info(201).version())
                .isEqualTo(2);
        assertThat(post("prices/declared?adjusted=none", prices).info(200).version())
                .isEqualTo(2);
        assertThat(get("prices/declared/terms?version=1").read(new TypeReference<PriceTerms>() {}))
                .isEqualTo(new PriceTerms(Interval.DAILY, null));
    }

    private static List<Bar> bars(String path) {
        return SourcesApi.all(path, new TypeReference<>() {});
    }

    private static List<String> days(String path) {
        return bars(path).stream()
                .map(bar -> bar.symbol() + " " + bar.date().getDayOfMonth())
                .toList();
    }
}
