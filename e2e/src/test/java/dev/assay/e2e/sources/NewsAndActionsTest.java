package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.get;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewsAndActionsTest {
    @Test
    void newsIsServedOnceKnownToThoseItConcerns() {
        SourcesApi.Upload news = file("news.csv", """
                time,symbols,title
                2024-01-03T15:00:00Z,"ACME,BOLT",Merger
                2024-01-02,,Rates
                2024-01-03T15:00:00Z,BOLT,Strike
                2024-01-03T15:00:01Z,ACME,Denial
                """);
        assertThat(post("news/wire", news).info(201).rows()).isEqualTo(4);
        post("news/wire", news).info(200);

        assertThat(titles("symbol=acme&asOf=2024-01-03T15:00:00Z")).containsExactly("Rates", "Merger");
        assertThat(titles("since=2024-01-03T15:00:00Z")).containsExactlyInAnyOrder("Merger", "Strike", "Denial");
        assertThat(titles("asOf=2024-01-03T04:59:59Z")).isEmpty();
    }

    @Test
    void realActionsApplyOnlyWhereThePricesLackThem() throws IOException {
        SourcesApi.Upload prices = file(ReferenceData.path("market", "us_daily.csv"));
        assertThat(post("actions/us?adjusted=splits", file(ReferenceData.path("market", "us_corporate_actions.csv")))
                        .info(201)
                        .rows())
                .isEqualTo(467);
        post("prices/us?adjusted=splits", prices).info(201);
        post("prices/us?adjusted=none", prices).info(201);
        post("prices/us-undeclared", file("AAPL.csv", "date,close\n2024-01-02,5"))
                .info(201);

        assertThat(actions("us/items?prices=us&pricesVersion=1"))
                .hasSize(458)
                .allMatch(action -> action.type() == Action.Type.DIVIDEND);
        assertThat(actions("us/items?prices=us-undeclared")).isEmpty();
        assertThat(get("actions/us/items?prices=us&pricesVersion=2").problem(400))
                .contains("AAPL", "4-for-1 split on 2020-08-31", "--adjusted splits");
    }

    @Test
    void aSyntheticMarketHasNewsAndActionsThatAgreeWithItsPrices() {
        String name = "synthetic:3:cn:daily";

        assertThat(get("news/" + name).info(200).summary()).startsWith("synthetic: ");
        assertThat(actions(name + "/items?prices=" + name))
                .extracting(Action::type)
                .contains(Action.Type.values());
    }

    private static List<String> titles(String query) {
        return SourcesApi.all("news/wire/items?limit=1&" + query, new TypeReference<Page<News>>() {}).stream()
                .map(News::title)
                .toList();
    }

    private static List<Action> actions(String path) {
        return get("actions/" + path).read(new TypeReference<>() {});
    }
}
