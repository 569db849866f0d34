package dev.assay.gateway.provider;

import static dev.assay.gateway.provider.ReadingsTest.CALL;
import static dev.assay.gateway.provider.ReadingsTest.read;
import static dev.assay.gateway.provider.ReadingsTest.reply;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolCallsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "tool_calls": [{"id": "1", "function": {"name": "buy", "arguments": "{\\"n\\": 5}"}}] | tool_calls | [{"id":"1","name":"buy","arguments":{"n":5}}] | TOOL_CALL
            "tool_calls": [{"function": {"name": "buy", "arguments": {"n": 5}}}]  | stop          | [{"name":"buy","arguments":{"n":5}}]  | TOOL_CALL
            "function_call": {"name": "buy", "arguments": ""}                     | function_call | [{"name":"buy","arguments":{}}]       | TOOL_CALL
            "tool_calls": [{"custom": {"name": "sql", "input": "select 1"}}]      | tool_calls    | [{"name":"sql","arguments":"select 1"}] | TOOL_CALL
            "tool_calls": [{"function": {"name": "buy", "arguments": "{n"}}]      | length        | [{"name":"buy","arguments":"{n"}]     | CUT_OFF
            "tool_calls": [], "function_call": null                               | stop          | []                                    | COMPLETE
            """)
    void keepsOpenAisCalls(String fields, String stop, String calls, Finish finish) {
        Reply reply = reply("{\"choices\": [{\"finish_reason\": \"%s\", \"message\": {\"content\": \"No.\", %s}}]}"
                .formatted(stop, fields));

        assertThat(reply).extracting(Reply::text, Reply::finish).containsExactly("No.", finish);
        assertThat(Json.write(reply.toolCallsOrEmpty())).isEqualTo(calls);
    }

    @ParameterizedTest
    @CsvSource({"tool_use, TOOL_CALL,", "server_tool_use, COMPLETE, true", "mcp_tool_use, COMPLETE, true"})
    void aToolThatTheProviderRanLeavesTheReplyComplete(String type, Finish finish, Boolean ran) {
        Reply reply = reply("""
                {"stop_reason": "end_turn", "content": [
                  {"type": "%s", "id": "1", "name": "search", "input": {"for": "AAPL"}}, {"type": "text", "text": "Buy"}]}""".formatted(type));

        assertThat(reply).extracting(Reply::text, Reply::finish).containsExactly("Buy", finish);
        assertThat(reply.toolCalls()).singleElement().satisfies(call -> {
            assertThat(call.arguments().path("for").asText()).isEqualTo("AAPL");
            assertThat(call.ran()).isEqualTo(ran);
        });
    }

    @Test
    void argumentsHoldNoKeyAndNothingThatATableRefuses() {
        Reply reply = reply(calling("{\"to\": [\"key-from-the-environment\"], \"\\u0000\": \"\\ud800\"}"));

        assertThat(reply.toolCalls().get(0).arguments().toString())
                .isEqualTo("{\"to\":[\"[secret]\"],\"\uFFFD\":\"\uFFFD\"}");
    }

    @Test
    void argumentsTooDeepForARecordStayText() {
        String deep = "[".repeat(999) + "]".repeat(999);

        Reply stored = Json.read(Json.write(reply(calling(deep))), Reply.class);

        assertThat(stored.toolCalls().get(0).arguments().asText()).isEqualTo(deep);
    }

    @Test
    void callsCountTowardsTheLimitOfAReply() {
        Attempt attempt = read(CALL, calling("a".repeat(Reply.MAX_BYTES)));

        assertThat(((Attempt.Failed) attempt).message()).contains("511 KiB");
        assertThat(attempt.usage().outputTokens()).isGreaterThan(100_000);
    }

    private static String calling(String arguments) {
        return "{\"choices\": [{\"message\": {\"tool_calls\": [{\"function\": {\"name\": \"f\", \"arguments\": %s}}]}}]}"
                .formatted(Json.write(arguments));
    }
}
