package dev.assay.gateway.provider;

import static dev.assay.gateway.provider.ReadingsTest.CALL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Parameters;
import dev.assay.gateway.models.TestModels;
import dev.assay.gateway.provider.RefusedParameters.Parameter;
import dev.langchain4j.http.client.HttpRequest;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
    @ParameterizedTest
    @CsvSource({"openai, Authorization, Bearer second", "azure, api-key, second", "anthropic, x-api-key, second"})
    void nothingOfOneCallStaysForTheNext(String provider, String header, String value) {
        Conversation conversation = new Conversation(UUID.randomUUID().toString(), Conversation.Action.ASK, null);
        Parameters many = new Parameters(0.5, 0.9, 99, 7, List.of("END"), null);
        Requests used = requests(provider);
        used.of("id", new Call("m", CALL.messages(), many, null, conversation), "first", Set.of());
        used.of("id", CALL.with(new Parameters(null, null, null, null, null, "low")), "first", Set.of());

        HttpRequest next = used.of(null, CALL, "second", Set.of());

        assertThat(next).usingRecursiveComparison().isEqualTo(requests(provider).of(null, CALL, "second", Set.of()));
        assertThat(next.headers()).containsEntry(header, List.of(value));
    }

    @Test
    void anthropicGetsOnlyItsOwnNames() {
        Call call = CALL.with(new Parameters(0.5, 0.9, 99, 7, List.of("END"), "low"));

        HttpRequest request = requests("anthropic").of(null, call, "key", Set.of(Parameter.MAX_TOKENS));

        assertThat(Json.read(request.body(), JsonNode.class)).isEqualTo(Json.read("""
                {"model": "m", "messages": [{"role": "user", "content": [{"type": "text", "text": "Buy or sell?"}]}],
                 "temperature": 0.5, "top_p": 0.9, "max_tokens": 99, "stop_sequences": ["END"], "stream": false,
                 "output_config": {"effort": "low"}}""", JsonNode.class));
    }

    private static Requests requests(String provider) {
        return new Requests(
                TestModels.of("provider: " + provider + ", model: m, apiKeyEnv: KEY, baseUrl: 'http://127.0.0.1:1'"));
    }
}
