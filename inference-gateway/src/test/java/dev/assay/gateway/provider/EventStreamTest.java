package dev.assay.gateway.provider;

import static dev.assay.gateway.provider.ReadingsTest.CALL;
import static dev.assay.gateway.provider.ReadingsTest.read;
import static dev.assay.gateway.provider.ReadingsTest.reply;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import dev.assay.gateway.provider.Attempt.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventStreamTest {
    private static final String PIECE = "data: {\"choices\": [{\"delta\": {\"content\": \"Bu\"}}]}\n\n";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\n\n"})
    void joinsOpenAisPieces(String lineEnd) {
        Reply reply = reply("""
                : keep-alive
                data: {"model": "", "choices": []}
                data: {"model": "m-1", "choices": [{"delta": {"role": "assistant", "content": null, "reasoning_content": "H"}}]}
                data:{"choices": [{"delta": {"content": "答案 ", "reasoning_content": "m"}, "finish_reason": null}], "usage": null}
                data: {"choices": [{"delta": {"content": "是乙"}, "finish_reason": "length"}]}
                data: {"choices": [{"delta": {}, "finish_reason": null}], "usage": {"prompt_tokens": 3, "completion_tokens": 4}}
                data: [DONE]
                """.replace("\n", lineEnd));

        assertThat(reply)
                .extracting(Reply::text, Reply::reasoning, Reply::finish, Reply::modelVersion)
                .containsExactly("答案 是乙", "Hm", Finish.CUT_OFF, "m-1");
        assertThat(reply.usage().tokens()).isEqualTo(7);
    }

    @Test
    void joinsToolCallsByTheirIndexOrTheirId() {
        Reply reply = reply("""
                data: {"choices": [{"delta": {"tool_calls": [{"index": 0, "id": "a", "function": {"name": "buy", "arguments": "[1"}}]}}]}
                data: {"choices": [{"delta": {"tool_calls": [{"index": 1, "id": "b", "function": {"name": "sell", "arguments": "[3]"}}]}}]}
                data: {"choices": [{"delta": {"tool_calls": [{"index": 0, "id": "", "function": {"name": "buy", "arguments": "2]"}}]}}]}
                data: {"choices": [{"delta": {"tool_calls": [{"id": "c", "function": {"name": "hold"}}]}}]}
                data: [DONE]
                """);

        assertThat(reply.toolCalls())
                .extracting(call -> call.name() + call.arguments())
                .containsExactly("buy[12]", "sell[3]", "hold{}");
    }

    @Test
    void joinsAnthropicsBlocks() {
        Reply reply = reply("""
                event: message_start
                data: {"type": "message_start", "message": {"model": "c-1", "content": [], "usage": {"input_tokens": 3, "output_tokens": 1}}}

                data: {"type": "ping"}
                data: {"type": "content_block_start", "index": 0, "content_block": {"type": "thinking", "thinking": ""}}
                data: {"type": "content_block_delta", "index": 0, "delta": {"type": "thinking_delta", "thinking": "Hm"}}
                data: {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": "N"}}
                data: {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": "o"}}
                data: {"type": "content_block_start", "index": 2, "content_block": {"type": "tool_use", "name": "buy", "input": {}}}
                data: {"type": "content_block_delta", "index": 2, "delta": {"type": "input_json_delta", "partial_json": "{\\"n\\":"}}
                data: {"type": "content_block_delta", "index": 2, "delta": {"type": "input_json_delta", "partial_json": " 5}"}}
                data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"input_tokens": null, "output_tokens": 9}}
                data: {"type": "message_stop"}
                """);

        assertThat(reply)
                .extracting(Reply::text, Reply::reasoning, Reply::finish, Reply::modelVersion)
                .containsExactly("No", "Hm", Finish.TOOL_CALL, "c-1");
        assertThat(Json.write(reply.toolCalls())).isEqualTo("[{\"name\":\"buy\",\"arguments\":{\"n\":5}}]");
        assertThat(reply.usage().tokens()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                 | PASSING
            data: {"choices": [{"del                                           | PASSING
            data: {"type": "error", "error": {"type": "overloaded_error"}}     | PASSING
            data: {"error": {"code": 402, "message": "pay"}}                   | BLOCKED
            """)
    void aStreamThatBreaksOffIsNoReply(String last, Cause cause) {
        assertThat(((Attempt.Failed) read(CALL, PIECE + last)).cause()).isEqualTo(cause);
    }

    @Test
    @Timeout(30)
    void joinsTheLongestReplyPieceByPiece() {
        assertThat(reply(PIECE.repeat(250_000) + "data: [DONE]").text()).isEqualTo("Bu".repeat(250_000));
    }
}
