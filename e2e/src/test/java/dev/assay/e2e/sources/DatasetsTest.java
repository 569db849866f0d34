package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.ReviewRow;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatasetsTest {
    private static final TypeReference<Page<DatasetRow>> PAGE = new TypeReference<>() {};

    @Test
    void rowsAreKeptAsTheyAreAndNumberedAcrossFiles() {
        String row = "{\"target\":1.50,\"input\":\"涨了吗？\\u0000\",\"more\":[1e3,{\"a\":null}]}";

        post(
                        "datasets/mixed",
                        file("a.jsonl", "\uFEFF\r\n" + row + "\r\n"),
                        file("b.json", "[\n{\"id\": 7}]"),
                        file("c.csv", "Questions, 2024\nID, Input, Extra\nq1, two words, {\"k\":\"v\"}"))
                .info(201);

        assertThat(SourcesApi.all("datasets/mixed/rows?limit=2", PAGE))
                .map(each -> each.number() + " " + each.origin() + " " + each.fields())
                .containsExactly(
                        "1 a.jsonl, line 2 " + row,
                        "2 b.json, line 2 {\"id\":7}",
                        "3 c.csv, line 3 {\"id\":\"q1\",\"input\":\"two words\",\"Extra\":\"{\\\"k\\\":\\\"v\\\"}\"}");
    }

    @Test
    void theOrderOfRowsIsContentButTheFilesNameIsNot() {
        post("datasets/ordered", file("a.jsonl", "{\"a\": 1}\n{\"a\": 2}")).info(201);

        assertThat(post("datasets/ordered", file("b.jsonl", "{\"a\":1}\n\n{\"a\":2}"))
                        .status())
                .isEqualTo(200);
        assertThat(post("datasets/ordered", file("a.jsonl", "{\"a\": 2}\n{\"a\": 1}"))
                        .status())
                .isEqualTo(201);
    }

    @Test
    void parquetIsReadByThePackagedService() throws IOException {
        post(
                        "datasets/columnar",
                        file(Path.of(
                                System.getProperty("assay.root"),
                                "platform/tables/src/test/resources/parquet/zstd.parquet")))
                .info(201);

        assertThat(SourcesApi.all("datasets/columnar/rows?limit=5", PAGE))
                .map(row -> row.get("input").asText())
                .containsExactly("涨了吗？", "b", "null");
    }

    @Test
    void questionsArePreparedAndReviewedOnTheirWayIn() {
        String options = "?input=question&target=answer&dedupe=0.8";
        Upload raw = file(
                "raw.csv",
                "Help desk, May\nQuestion,Answer\nIs Falcon open? a@example.org,yes\nis falcon open b@example.org,yes\nFees?,1%");
        Upload terms = file("terms.txt", "Falcon").as("terms");
        List<ReviewRow> sheet = post("review-sheets" + options, raw, terms)
                .read(new TypeReference<Page<ReviewRow>>() {})
                .items();
        assertThat(sheet).map(ReviewRow::input).containsExactly("Is [TERM_1] open? [EMAIL_1]", "Fees?");
        Upload review = file(
                        "a.csv",
                        "key,mark,fixed_target\n%s,reject,\n%s,fix,2%%"
                                .formatted(sheet.get(0).key(), sheet.get(1).key()))
                .as("reviews");

        assertThat(post("datasets/reviewed" + options, raw, terms, review, review)
                        .info(201)
                        .summary())
                .isEqualTo(
                        "1 row; masked different values (email 2, term 1); dropped 1 near-duplicate; reviews accepted 0, fixed 1, rejected 1 and left 0 undecided");
        assertThat(SourcesApi.all("datasets/reviewed/rows?limit=5", PAGE))
                .map(row -> row.number() + " " + row.fields())
                .containsExactly("1 {\"question\":\"Fees?\",\"answer\":\"2%\",\"id\":\"3\"}");
    }

    @Test
    void columnsThatTheUserNamesTellTheHeaderFromATitle() {
        post("datasets/titled?input=frage&target=antwort", file("a.csv", "Quiz, March\nFrage,Antwort\nWhy,Rates"))
                .info(201);

        assertThat(SourcesApi.all("datasets/titled/rows?limit=5", PAGE))
                .map(row -> row.get("frage").asText())
                .containsExactly("Why");
    }

    @Test
    void aPageOfLongRowsIsCutShort() {
        post("datasets/long", file("a.jsonl", ("{\"input\": \"" + "x".repeat(600_000) + "\"}\n").repeat(5)))
                .info(201);

        assertThat(SourcesApi.get("datasets/long/rows?limit=5").read(PAGE).items())
                .hasSize(2);
        assertThat(SourcesApi.all("datasets/long/rows?limit=5", PAGE))
                .extracting(DatasetRow::number)
                .containsExactly(1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void aRowTooLongToHoldIsRefused() {
        assertThat(post("datasets/refused", file("a.json", "{\"data\": [" + "1,".repeat(2_100_000) + "1]}"))
                        .problem(400))
                .startsWith("a.json, line 1: the object is longer than");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"id": 1}~{"id": 2~{"id": 3} | a.jsonl, line 2: not valid JSON
            {"id": 1}~{"id": 2}~{"id": "1"} | a.jsonl, line 3: the id '1' is already used in a.jsonl, line 1
            {"id": 1}~"text" | a.jsonl, line 2: expected a row as a JSON object
            {"input": 1, "input": 2} | a.jsonl, line 1: not valid JSON: Duplicate field 'input'
            {"id": "a\\u0000"} | a.jsonl, line 1: the id holds a NUL
            {"input": "\\ud800"} | a.jsonl, line 1: the row holds half of a surrogate pair
            `` | a.jsonl: the file is empty
            [] | a.jsonl: the file holds no rows
            """)
    void aBadFileIsRefusedWithItsLine(String text, String message) {
        assertThat(post("datasets/refused", file("good.jsonl", "{}"), file("a.jsonl", text.replace('~', '\n')))
                        .problem(400))
                .startsWith(message);
    }
}
