package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.get;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Files as brokers, vendors and spreadsheets save them. */
class SavedAgainTest {
    private static final String ORDERS = "investor,side,ticker,qty,price,time,status\n";

    @Test
    void anEncodingThatIsNotDetectedCanBeNamed() {
        Upload gbk = new Upload("file", "a.csv", Charset.forName("GBK").encode("input;target\n涨;0,5"));

        assertThat(post("datasets/saved-gbk", gbk).problem(400)).contains("a.csv", "--encoding");
        assertThat(post("datasets/saved-gbk?encoding=chinese-ish", gbk).problem(400))
                .startsWith("encoding must be");
        assertThat(post("datasets/saved-gbk?encoding=gbk", gbk).info(201).summary())
                .isEqualTo("1 row; decimal commas read in 'target'");
        assertThat(SourcesApi.all("datasets/saved-gbk/rows?limit=5", new TypeReference<Page<DatasetRow>>() {}))
                .map(row -> row.fields().toString())
                .containsExactly("{\"input\":\"涨\",\"target\":\"0.5\"}");
    }

    @Test
    void overlappingListsOfOrdersGiveEachFillOnceAndInOrderOfTime() {
        String twoFills = "p,buy,BOLT,5,9,2025-06-02T16:00Z,Filled\n".repeat(2);
        Upload first = file("a.csv", ORDERS + "p,buy,BOLT,7,9,2025-06-02T15:00Z,Rejected\n" + twoFills);
        Upload second = file("a.csv", ORDERS + twoFills + "p,sell,BOLT,10,8,2025-06-02T13:00-04:00,Filled");

        assertThat(post("trades/saved-orders", first, second).info(201).summary())
                .startsWith("3 trades of 1 investor")
                .contains("left out 1 unfilled order", "left out 2 records that an earlier file has too");
        assertThat(SourcesApi.all("trades/saved-orders/records?investor=p", new TypeReference<Page<Activity>>() {}))
                .map(record -> record.kind() + " " + record.time().toLocalTime())
                .containsExactly("BUY 12:00", "BUY 12:00", "SELL 13:00");
    }

    @Test
    void pricesOfNoStatedAdjustmentGetTheSplitThatTheyShow() {
        post("actions/saved-split", file("BOLT.csv", "date,split,dividend\n2024-06-11,3,\n2024-06-12,,0.5"))
                .info(201);
        post("prices/saved-traded", file("BOLT.csv", "date,close\n2024-06-10,90\n2024-06-11,31\n2024-06-12,30"))
                .info(201);
        post("prices/saved-smooth", file("BOLT.csv", "date,close\n2024-06-10,30\n2024-06-11,31\n2024-06-12,30"))
                .info(201);

        assertThat(get("actions/saved-split/items?prices=saved-traded").read(new TypeReference<List<Action>>() {}))
                .map(Action::type)
                .containsExactly(Action.Type.SPLIT, Action.Type.DIVIDEND);
        assertThat(get("actions/saved-split/items?prices=saved-smooth").problem(400))
                .contains("the dividend of BOLT on 2024-06-12", "--adjusted");
    }
}
