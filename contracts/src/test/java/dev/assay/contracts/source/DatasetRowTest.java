package dev.assay.contracts.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import org.junit.jupiter.api.Test;

class DatasetRowTest {
    private static final String PAGE = """
            {"items":[{"number":1,"origin":"a.jsonl, line 1","fields":\
            {"target":1.50,"more":[1e3,-0,0.00000001,12345678901234567890123],"ok":true,"no":null}}]}""";

    @Test
    void numbersKeepTheirSpellingThroughAPage() {
        Page<DatasetRow> page = Json.read(PAGE, new TypeReference<>() {});

        JsonNode target = page.items().get(0).fields().path("target");
        assertThat(target.asText()).isEqualTo("1.50");
        assertThat(target.doubleValue()).isEqualTo(1.5);
        assertThat(Json.write(page)).isEqualTo(PAGE);
    }
}
