package dev.assay.market;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.testkit.PackagedService;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
@QuarkusTestResource(PackagedService.class)
class MarketServiceIT {
    PackagedService service;

    @Test
    void itReadsPricesInAChineseEncoding() {
        service.upload(
                "prices/gbk?encoding=gbk",
                "600519.SH.csv",
                "日期,收盘\n2025-06-03,1509.00\n2025-06-04,1509.96\n".getBytes(Charset.forName("GB18030")));

        assertThat(service.get("prices/gbk/bars").findValues("close"))
                .map(JsonNode::asDouble)
                .containsExactly(1509.0, 1509.96);
    }

    @Test
    void itReadsAWorkbook() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(file, "test", null)) {
            var sheet = book.newWorksheet("ACME");
            sheet.value(0, 0, "date");
            sheet.value(0, 1, "close");
            sheet.value(1, 0, "2025-06-03");
            sheet.value(1, 1, 20.5);
        }

        service.upload("prices/book", "ACME.xlsx", file.toByteArray());

        assertThat(service.get("prices/book/bars").findValues("close"))
                .map(JsonNode::asDouble)
                .containsExactly(20.5);
    }
}
