package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.get;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.e2e.sources.SourcesApi.Response;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VersionsTest {
    private static final Upload ACME = file("ACME.csv", "date,close\n2024-01-02,5.50");
    private static final Upload BOLT = file("BOLT.csv", "date,close\n2024-01-02,7");

    @Test
    void theSameContentInAnyFormMakesNoVersion() throws SQLException {
        SourceInfo first = post("prices/same", ACME, BOLT).info(201);

        Upload together = file("other.csv", "Ticker;Date;Close\nbolt;20240102;7\nacme;20240102;5,5\nacme;20240102;5,5");
        assertThat(post("prices/same", BOLT, ACME).info(200)).isEqualTo(first);
        assertThat(post("prices/same", together).info(200)).isEqualTo(first);
        assertThat(SourcesApi.orphans("market", "bars")).isZero();
    }

    @Test
    void aVersionHoldsExactlyItsFilesAndNeverChanges() {
        post("prices/kept", ACME).info(201);
        String before = get("prices/kept/bars").body();

        SourceInfo second = post("prices/kept", BOLT).info(201);

        assertThat(second.version()).isEqualTo(2);
        assertThat(get("prices/kept").info(200)).isEqualTo(second);
        assertThat(get("prices").read(new TypeReference<List<SourceInfo>>() {}))
                .filteredOn(each -> each.name().equals("kept"))
                .containsExactly(second);
        assertThat(get("prices/kept/bars").body()).contains("BOLT").doesNotContain("ACME");
        assertThat(get("prices/kept/bars?version=1").body()).contains("ACME").isEqualTo(before);
        assertThat(post("prices/kept", ACME).info(201).version()).isEqualTo(3);
    }

    @Test
    void aFaultAfterSeveralBatchesLeavesNothing() throws SQLException {
        String bars = IntStream.range(0, 12_000)
                .mapToObj(i -> "S" + i + ",2024-01-02,5\n")
                .collect(Collectors.joining());

        Response response = post(
                "prices/broken",
                file("a.csv", "symbol,date,close\n" + bars),
                file("b.csv", "symbol,date,close\nS7,2024-01-02,6"));

        assertThat(response.problem(400))
                .startsWith("b.csv, line 2: the bar of S7 on 2024-01-02 differs from the one in a.csv, line 9");
        assertThat(get("prices/broken").status()).isEqualTo(404);
        assertThat(SourcesApi.orphans("market", "bars")).isZero();
    }

    @Test
    void simultaneousImportsOfDifferentContentEachGetAVersion() {
        assertThat(atOnce("datasets/race", i -> "{\"input\": " + i + "}"))
                .extracting(response -> response.info(201).version())
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void simultaneousImportsOfTheSameContentMakeOneVersion() {
        assertThat(atOnce("datasets/twins", i -> "{\"input\": 0}"))
                .extracting(Response::status)
                .containsOnly(200, 201)
                .containsOnlyOnce(201);
    }

    @Test
    void whatIsAbsentOrMalformedIsNamed() {
        post("prices/blue-chips", ACME).info(201);

        assertThat(get("prices/blue-chip").problem(404))
                .contains("did you mean 'blue-chips'?", "./assay import prices");
        assertThat(get("prices/blue-chips/bars?version=2").problem(404)).contains("no version 2");
        assertThat(get("prices/blue-chips/bars?symbol=ACNE").problem(400)).contains("did you mean 'ACME'?");
        assertThat(get("prices/blue-chips/bars?from=0000-01-01").problem(400)).startsWith("from must be a date");
        assertThat(get("prices/blue-chips/bars?limit=0").problem(400)).startsWith("limit must be at least 1");
        assertThat(get("prices/synthetic:9999999999999999999").problem(400)).startsWith("prices name");
        assertThat(post("prices/synthetic:1", ACME).problem(400)).startsWith("prices name");
        assertThat(post("prices/blue-chips", ACME, BOLT.as("files")).problem(400))
                .startsWith("unknown part 'files'");
    }

    private static List<Response> atOnce(String path, IntFunction<String> content) {
        List<CompletableFuture<Response>> started = IntStream.range(0, 8)
                .mapToObj(i -> SourcesApi.startPost(path, file("rows.jsonl", content.apply(i))))
                .toList();
        return started.stream().map(CompletableFuture::join).toList();
    }
}
