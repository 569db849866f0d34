package dev.assay.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.assay.contracts.Json;
import dev.assay.testkit.PackagedService;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A provider's type that an image does not know is written as an empty object, so the requests are read. */
@QuarkusIntegrationTest
@QuarkusTestResource(GatewayIT.WithProvider.class)
class GatewayIT {
    WithProvider service;

    @ParameterizedTest
    @CsvSource({
        "openai, /messages/0/content, /max_tokens",
        "anthropic, /messages/0/content/0/text, /max_tokens",
        "embedder, /input/0, /model"
    })
    void itCallsEachKindOfProvider(String model, String text, String setting) {
        JsonNode check = service.post("models/" + model + "/check", "");

        assertThat(check.path("ok").asBoolean()).as(check.toString()).isTrue();
        JsonNode request = service.requests.get(model);
        assertThat(request.at(text).asText()).contains("OK");
        assertThat(request.at(setting).isValueNode()).isTrue();
    }

    public static class WithProvider extends PackagedService {
        private static final Map<String, String> REPLIES = Map.of(
                "openai", "{\"choices\": [{\"message\": {\"role\": \"assistant\", \"content\": \"OK\"}}]}",
                "anthropic", "{\"content\": [{\"type\": \"text\", \"text\": \"OK\"}]}",
                "embedder", "{\"data\": [{\"embedding\": [0.6, 0.8]}]}");

        final Map<String, JsonNode> requests = new ConcurrentHashMap<>();
        private HttpServer provider;

        @Override
        public Map<String, String> start() {
            try {
                provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
                provider.createContext("/", this::answer);
                provider.start();
                Path models = Files.writeString(Path.of("target/models.yaml"), """
                        models:
                          openai: {provider: openai, baseUrl: '%1$s', model: openai}
                          anthropic: {provider: anthropic, baseUrl: '%1$s', model: anthropic}
                          embedder: {provider: openai, baseUrl: '%1$s', model: embedder, kind: embedding}
                        """.formatted(
                                "http://127.0.0.1:" + provider.getAddress().getPort() + "/v1"));
                Map<String, String> settings = super.start();
                settings.put("assay.models.file", models.toAbsolutePath().toString());
                return settings;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void stop() {
            provider.stop(0);
        }

        private void answer(HttpExchange exchange) throws IOException {
            try (exchange) {
                JsonNode request = Json.read(exchange.getRequestBody().readAllBytes(), JsonNode.class);
                String model = request.path("model").asText();
                requests.put(model, request);
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(REPLIES.get(model).getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
