package dev.assay.gateway.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Embedding;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Price;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import dev.assay.contracts.inference.Usage;
import dev.assay.gateway.models.Model;
import dev.assay.gateway.models.TestModels;
import dev.assay.gateway.provider.Attempt.Cause;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingsTest {
    static final Call CALL = new Call("m", List.of(Message.user("Buy or sell?")), Parameters.NONE);
    private static final Model MODEL = TestModels.of(
            "provider: openai, model: m, apiKeyEnv: KEY, contextTokens: 1000, price: {input: 2, cachedInput: 1, output: 10}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "content": "Buy"                                            | stop           | Buy   |     | COMPLETE
            "content": "Bu"                                             | length         | Bu    |     | CUT_OFF
            "content": null, "reasoning_content": "Hm"                  | length         | ''    | Hm  | CUT_OFF
            "content": null                                             | tool_calls     | ''    |     | COMPLETE
            "content": "  "                                             | stop           | '  '  |     | COMPLETE
            "content": null, "refusal": "No"                            | stop           | No    |     | REFUSED
            "content": null                                             | content_filter | ''    |     | REFUSED
            "content": "Bu"                                             | sensitive      | Bu    |     | REFUSED
            "content": "Buy"                                            | COMPLETE       | Buy   |     | COMPLETE
            "content": "Buy", "reasoning": "Hm"                         | stop           | Buy   | Hm  | COMPLETE
            "content": "Buy", "reasoning_details": [{"text": "Hm"}]     | stop           | Buy   | Hm  | COMPLETE
            "content": "<think>{1}</think> Buy"                         | stop           | Buy   | {1} | COMPLETE
            "content": "Hm</think>Buy"                                  | stop           | Buy   | Hm  | COMPLETE
            "content": "<think>Hm</think>Buy", "reasoning_content": "Hm" | stop          | Buy   | Hm  | COMPLETE
            "content": " <think>Hm"                                     | stop           | ''    | Hm  | CUT_OFF
            "content": "A <think> tag"                                  | stop           | A <think> tag | | COMPLETE
            "content": [{"type": "text", "text": "Buy"}]                | eos            | Buy   |     | COMPLETE
            "content": "It is key-from-the-environment"                 | stop           | It is [secret] | | COMPLETE
            """)
    void keepsTheAnswerApartFromTheReasoning(
            String message, String stop, String text, String reasoning, Finish finish) {
        Reply reply = reply("\n\n{\"error\": null, \"choices\": [{\"finish_reason\": \"%s\", \"message\": {%s}}]}"
                .formatted(stop, message));

        assertThat(reply)
                .extracting(Reply::text, Reply::reasoning, Reply::finish)
                .containsExactly(text, reasoning, finish);
    }

    @ParameterizedTest
    @CsvSource({
        "end_turn,COMPLETE",
        "stop_sequence,COMPLETE",
        "max_tokens,CUT_OFF",
        "pause_turn,CUT_OFF",
        "model_context_window_exceeded,CUT_OFF",
        "refusal,REFUSED"
    })
    void readsAnthropicsBlocks(String stop, Finish finish) {
        Reply reply = reply("""
                {"model": "c-1", "stop_reason": "%s", "content": [
                  {"type": "thinking", "thinking": "Hm"}, {"type": "redacted_thinking", "data": "x"},
                  {"type": "text", "text": "Buy "}, {"type": "text", "text": "now"}]}""".formatted(stop));

        assertThat(reply)
                .extracting(Reply::text, Reply::reasoning, Reply::finish, Reply::modelVersion)
                .containsExactly("Buy now", "Hm", finish, "c-1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\n\n",
                "<html>",
                "{}",
                "{\"choices\": []}",
                "{\"choices\": [{}]}",
                "{\"choices\": [{\"message\": {\"con",
                "{\"choices\": [{\"finish_reason\": \"error\", \"message\": {\"content\": \"Bu\"}}]}",
                "{\"choices\": [{\"finish_reason\": \"insufficient_system_resource\", \"message\": {\"content\": \"Bu\"}}]}",
                "{\"choices\": [{\"error\": {\"message\": \"oops\"}, \"message\": {\"content\": \"prompt is too long\"}}]}"
            })
    void a200WithoutAReplyIsAFailureThatMayPass(String body) {
        assertThat(read(CALL, body))
                .isInstanceOfSatisfying(
                        Attempt.Failed.class,
                        failed -> assertThat(failed.cause()).isEqualTo(Cause.PASSING));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "prompt_tokens": 30, "completion_tokens": 10, "total_tokens": 40                               | 30 | 0  | 10 | 0  | 160
            "prompt_tokens": 30, "completion_tokens": 10, "total_tokens": 100                              | 30 | 0  | 70 | 60 | 760
            "prompt_tokens": 30, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 20}   | 30 | 20 | 10 | 0  | 140
            "prompt_tokens": 30, "completion_tokens": 10, "prompt_cache_hit_tokens": 20                    | 30 | 20 | 10 | 0  | 140
            "prompt_tokens": 3, "completion_tokens": 9, "completion_tokens_details": {"reasoning_tokens": 7} | 3 | 0 | 9  | 7  | 96
            "input_tokens": 5, "cache_creation_input_tokens": 7, "cache_read_input_tokens": 20, "output_tokens": 1 | 32 | 20 | 1 | 0 | 57.5
            "input_tokens": 0, "cache_creation_input_tokens": 30, "cache_creation": {"ephemeral_1h_input_tokens": 10} | 30 | 0 | 0 | 0 | 90
            "prompt_tokens": 30, "prompt_tokens_details": {"cached_tokens": 10, "cache_write_tokens": 16}  | 30 | 10 | 0  | 0  | 58
            "input_tokens": 5, "output_tokens": 9, "output_tokens_details": {"thinking_tokens": 7}         | 5  | 0  | 9  | 7  | 100
            """)
    void countsTokensAsTheProviderBillsThem(
            String usage, long input, long cached, long output, long reasoning, BigDecimal microUsd) {
        Reply reply = reply("{\"choices\": [{\"message\": {\"content\": \"Buy\"}}], \"usage\": {" + usage + "}}");

        assertThat(reply.usage())
                .usingRecursiveComparison()
                .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
                .isEqualTo(new Usage(input, cached, output, reasoning, microUsd.movePointLeft(6)));
    }

    @Test
    void aPriceForCacheWritesTakesThePlaceOfTheUsualOne() {
        JsonNode usage = Json.read("{\"input_tokens\": 0, \"cache_creation_input_tokens\": 1000}", JsonNode.class);
        Price price = new Price(BigDecimal.ONE, null, BigDecimal.TEN, BigDecimal.ONE);

        assertThat(Tokens.reported(usage, price).orElseThrow().usd()).isEqualByComparingTo("0.01");
        assertThat(price.mostUsd(1000, 0)).isEqualByComparingTo("0.01");
    }

    @ParameterizedTest
    @CsvSource({
        "network_error, PASSING",
        "upstream_error, PASSING",
        "schema_enforcement_failed, REJECTED",
        "malformed_function_call, REJECTED",
        "a_reason_of_next_year, REJECTED"
    })
    void aReplyThatIsNotKnownToBeWholeIsAFailureThatWasPaidFor(String reason, Cause cause) {
        for (String body : List.of(
                "{\"choices\": [{\"finish_reason\": \"%s\", \"message\": {\"content\": \"Bu\"}}], %s}",
                "{\"stop_reason\": \"%s\", \"content\": [{\"text\": \"Bu\"}], %s}")) {
            Attempt.Failed failed = (Attempt.Failed)
                    read(CALL, body.formatted(reason, "\"usage\": {\"input_tokens\": 3, \"output_tokens\": 4}"));

            assertThat(failed.cause()).isEqualTo(cause);
            assertThat(failed.message()).contains(reason);
            assertThat(failed.usage().tokens()).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {511 * 1024 + 1, 25_000_000})
    void aWholeReplyPastTheLimitIsAnErrorThatWasPaidFor(int length) {
        Map<String, ?> choice = Map.of("finish_reason", "stop", "message", Map.of("content", "a".repeat(length)));
        Map<String, ?> usage = Map.of("prompt_tokens", 3, "completion_tokens", 170_000);

        Attempt.Failed failed =
                (Attempt.Failed) read(CALL, Json.write(Map.of("choices", List.of(choice), "usage", usage)));

        assertThat(failed.cause()).isEqualTo(Cause.REJECTED);
        assertThat(failed.message()).contains("Assay's limit of 511 KiB");
        assertThat(failed.usage().outputTokens()).isEqualTo(170_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "😀"})
    void aReplyAtTheLimitIsKeptWhole(String character) {
        String text = character.repeat(511 * 1024 / character.getBytes(StandardCharsets.UTF_8).length);

        assertThat(saying(CALL, text, "Hm"))
                .extracting(Reply::text, Reply::finish)
                .containsExactly(text, Finish.COMPLETE);
    }

    @Test
    void aModelWithoutAPriceCostsWhatItsProviderSays() {
        JsonNode usage =
                Json.read("{\"prompt_tokens\": 30, \"completion_tokens\": 10, \"cost\": 0.0021}", JsonNode.class);

        assertThat(Tokens.reported(usage, null).orElseThrow().usd()).isEqualByComparingTo("0.0021");
        assertThat(Tokens.reported(usage, MODEL.config().price()).orElseThrow().usd())
                .isEqualByComparingTo("0.00016");
    }

    @Test
    void estimatesTokensWhenTheServerCountsNone() {
        assertThat(saying(CALL, "12345678", "").usage())
                .extracting(Usage::inputTokens, Usage::outputTokens)
                .containsExactly(7L, 2L);
    }

    @Test
    void aPromptThatFilledTheContextIsAnOverflowThatWasPaidFor() {
        Attempt attempt = read(
                CALL, "{\"choices\": [{\"message\": {\"content\": \"Buy\"}}], \"usage\": {\"prompt_tokens\": 996}}");

        assertThat(((Attempt.Failed) attempt).message()).startsWith("context overflow");
        assertThat(attempt.usage().inputTokens()).isEqualTo(996);
    }

    @Test
    void stopsAtAStopSequenceThatTheModelIgnored() {
        Call call = new Call("m", CALL.messages(), new Parameters(null, null, null, null, List.of("Q:", "\n"), null));

        assertThat(saying(call, "Buy\nQ: and then?", "").text()).isEqualTo("Buy");
    }

    @Property(seed = "1", tries = 20)
    void anyReplyFitsARecordAndATable(@ForAll @StringLength(min = 1, max = 8) String piece) {
        String huge = ("a" + piece + "\0😀").repeat(Reply.MAX_BYTES / 4);

        Reply longAnswer = saying(CALL, huge, "Hm", "length");
        Reply longReasoning = saying(CALL, "Buy", huge);

        assertThat(longAnswer.finish()).isEqualTo(Finish.CUT_OFF);
        assertThat(longReasoning.reasoning()).endsWith("[Assay kept no more of this.]");
        assertThat(longReasoning).extracting(Reply::text, Reply::finish).containsExactly("Buy", Finish.COMPLETE);
        for (Reply reply : List.of(longAnswer, longReasoning)) {
            assertThat(Json.write(reply).getBytes(StandardCharsets.UTF_8).length)
                    .isLessThan(Reply.MAX_BYTES);
            assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(reply.text() + reply.reasoning()))
                    .isTrue();
            assertThat((reply.text() + reply.reasoning()).indexOf(0)).isNegative();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "word, 6000, 4096, true",
        "word, 6000, 2047, true",
        "净利润, 9000, 8192, true",
        "word, 4000, 4096, false",
        "word, 6000, 3000, false",
        "word, 6000, 16, false",
        "word, 6000, 0, false"
    })
    void aPromptThatWasPlainlyCutFailsWithoutAnySetting(String word, int words, int counted, boolean cut) {
        Model model = TestModels.of("provider: openai, model: m, apiKeyEnv: KEY");
        Call call = new Call(
                "m", List.of(Message.user((word + (word.equals("word") ? " " : "")).repeat(words))), Parameters.NONE);
        String body =
                "{\"choices\": [{\"finish_reason\": \"stop\", \"message\": {\"content\": \"Buy\"}}], \"usage\": {\"prompt_tokens\": %d}}"
                        .formatted(counted);

        Attempt attempt = new Readings(model.config(), model.endpoint().secrets())
                .read(call, Response.of(200, Map.of(), body), 1, Instant.EPOCH);

        assertThat(attempt).isInstanceOf(cut ? Attempt.Failed.class : Attempt.Answered.class);
    }

    @Test
    void vectorsFollowTheTextsOrTheCallFails() {
        Call call = Call.embedding("m", List.of("a", "b"));

        assertThat(((Attempt.Answered)
                                read(call, "{\"data\": [{\"index\": 1, \"embedding\": [2]}, {\"embedding\": [1.5]}]}"))
                        .reply()
                        .embeddings())
                .containsExactly(Embedding.of(1.5f), Embedding.of(2));
        assertThat(read(call, "{\"data\": [{\"embedding\": [1]}]}")).isInstanceOf(Attempt.Failed.class);
        assertThat(read(call, "{\"data\": [{\"index\": 1, \"embedding\": [1]}, {\"index\": 1, \"embedding\": [2]}]}"))
                .isInstanceOf(Attempt.Failed.class);
    }

    private static Reply saying(Call call, String content, String reasoning) {
        return saying(call, content, reasoning, "stop");
    }

    private static Reply saying(Call call, String content, String reasoning, String finish) {
        Map<String, ?> choice =
                Map.of("finish_reason", finish, "message", Map.of("content", content, "reasoning", reasoning));
        return ((Attempt.Answered) read(call, Json.write(Map.of("choices", List.of(choice))))).reply();
    }

    static Reply reply(String body) {
        return ((Attempt.Answered) read(CALL, body)).reply();
    }

    static Attempt read(Call call, String body) {
        return new Readings(MODEL.config(), MODEL.endpoint().secrets())
                .read(call, Response.of(200, Map.of(), body), 1, Instant.EPOCH);
    }
}
