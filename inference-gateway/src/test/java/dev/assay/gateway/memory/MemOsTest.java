package dev.assay.gateway.memory;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import io.vertx.core.Future;
import org.junit.jupiter.api.Test;

class MemOsTest {
    @Test
    void aDeletionThatIsReportedAsFailedCountsOnlyIfNothingIsLeft() {
        assertThat(reset("[]").succeeded()).isTrue();
        assertThat(reset("[{\"memories\": [{\"memory\": \"Sold gold\"}]}]").cause())
                .hasMessage("nothing was deleted: Failed to delete memories");
    }

    private static Future<?> reset(String left) {
        return new MemOs(10)
                .reset(
                        new MemoryServer() {
                            @Override
                            public Future<JsonNode> send(String method, String path, JsonNode body) {
                                String reply = path.equals("/product/search")
                                        ? "{\"code\": 200, \"data\": {\"text_mem\": " + left + "}}"
                                        : "{\"code\": 200, \"message\": \"Failed to delete memories\", \"data\": {\"status\": \"failure\"}}";
                                return Future.succeededFuture(Json.read(reply, JsonNode.class));
                            }

                            @Override
                            public Future<JsonNode> deliver(String path, JsonNode body) {
                                throw new AssertionError("a reset writes nothing");
                            }
                        },
                        "user");
    }
}
