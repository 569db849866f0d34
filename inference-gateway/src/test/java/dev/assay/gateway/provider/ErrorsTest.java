package dev.assay.gateway.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Usage;
import dev.assay.gateway.provider.Attempt.Cause;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            408 |                                   | too slow                                          | PASSING   | failed
            409 |                                   | conflict                                          | PASSING   | failed
            500 |                                   | oops                                              | PASSING   | failed
            529 | overloaded_error                  | Overloaded                                        | PASSING   | failed
            501 | not_supported_error               | no embeddings here                                | REJECTED  | rejected
            400 |                                   | bad field                                         | REJECTED  | rejected
            413 |                                   | too big                                           | REJECTED  | rejected
            422 |                                   | bad field                                         | REJECTED  | rejected
            401 |                                   | who are you                                       | BLOCKED   | key
            403 |                                   | this account was flagged for review               | BLOCKED   | key
            403 |                                   | Request blocked by a firewall or a guardrail      | BLOCKED   | key
            400 |                                   | API key not valid. Please pass a valid API key.   | BLOCKED   | key
            404 |                                   | nothing here                                      | BLOCKED   | no such model
            308 |                                   | moved                                             | BLOCKED   | baseUrl
            400 |                                   | Model Not Exist                                   | BLOCKED   | no such model
            400 |                                   | enable_thinking must be false for non-streaming   | BLOCKED   | enable_thinking: false
            429 | rate_limit_exceeded               | limit: 60 a minute                                | THROTTLED | rate limit
            429 | slow_down                         | please                                            | THROTTLED | rate limit
            429 | insufficient_quota                | check your plan                                   | BLOCKED   | billing
            429 | credit_balance_exhausted          | none left                                         | BLOCKED   | billing
            429 | project_spend_limit_exceeded      | none left                                         | BLOCKED   | billing
            429 | organization_usage_limit_exceeded | none left                                         | BLOCKED   | billing
            429 | enforced_spend_limit_reached      | none left                                         | BLOCKED   | billing
            400 | Arrearage                         | pay up                                            | BLOCKED   | billing
            429 |                                   | Free allocated quota exceeded.                    | BLOCKED   | billing
            400 |                                   | You have reached your specified API usage limits  | BLOCKED   | billing
            400 |                                   | Your credit balance is too low                    | BLOCKED   | billing
            402 |                                   | no balance                                        | BLOCKED   | billing
            429 | 1113                              | see your account                                  | BLOCKED   | billing
            429 | exceeded_current_quota_error      | see your account                                  | BLOCKED   | billing
            429 |                                   | 余额不足，请充值                                  | BLOCKED   | billing
            403 | 30011                             | Your paid balance is insufficient                 | BLOCKED   | billing
            429 |                                   | Your team has run out of credits                  | BLOCKED   | billing
            400 |                                   | Insufficient funds in account A1                  | REJECTED  | rejected
            500 | insufficient_funds                | Insufficient funds in account A1                  | PASSING   | failed
            200 |                                   | 账户余额不足，无法下单                            | PASSING   | failed
            422 |                                   | Cannot parse: is the loan in arrears?             | REJECTED  | rejected
            400 |                                   | No arrearage is on file for loan 7                | REJECTED  | rejected
            429 | 1302                              | 1113 calls at once are too many                   | THROTTLED | rate limit
            403 | network_policy                    | not from this address                             | BLOCKED   | key
            429 | insufficient_quota                | check your plan at help.aliyun.com                | THROTTLED | rate limit
            429 |                                   | Request too large: Limit 30000, Requested 30001.  | REJECTED  | larger
            429 |                                   | Request too large: Limit 30000, Requested 29000.  | THROTTLED | rate limit
            429 |                                   | free_tier_requests, limit: 0, model: x            | BLOCKED   | allowance
            429 |                                   | RequestsPerDayPerProject; retry in 5s             | BLOCKED   | allowance
            429 |                                   | Try again in 6h2m0s.                              | BLOCKED   | allowance
            400 | context_length_exceeded           | too long                                          | REJECTED  | overflow
            400 |                                   | Your input exceeds the context window             | REJECTED  | overflow
            400 |                                   | prompt is too long: 9 tokens                      | REJECTED  | overflow
            400 |                                   | input and max_tokens exceed context limit         | REJECTED  | overflow
            400 |                                   | Range of input length should be [1, 9]            | REJECTED  | overflow
            500 |                                   | the maximum context length is 9 tokens            | REJECTED  | overflow
            400 |                                   | The input token count (10) exceeds the maximum    | REJECTED  | overflow
            400 | exceed_context_size_error         | too long                                          | REJECTED  | overflow
            400 |                                   | input is longer than the context length           | REJECTED  | overflow
            200 | 502                               | upstream failed                                   | PASSING   | upstream failed
            200 | 429                               | upstream is busy                                  | THROTTLED | rate limit
            200 | 402                               | no balance                                        | BLOCKED   | billing
            200 | server_error                      | oops                                              | PASSING   | oops
            """)
    void tellsWhatPassesFromWhatIsFinal(int status, String code, String message, Cause cause, String words) {
        Response response = error(status, code, message, Map.of());

        assertThat(response.failed()).isTrue();
        assertThat(Errors.isRefusal(response)).isFalse();
        assertThat(read(response, "").cause()).isEqualTo(cause);
        assertThat(read(response, "").message()).contains(words, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | invalid_prompt           | no
            400 | content_policy_violation | no
            400 | content_filter           | no
            400 | cyber_policy             | no
            403 | bio_policy               | no
            400 | weapons_policy           | no
            400 | 1301                     | no
            400 |                          | Output blocked by content filtering policy
            400 |                          | Content Exists Risk
            400 | DataInspectionFailed     | no
            400 | data_inspection_failed   | no
            403 | 403                      | This model requires moderation. Your input was flagged.
            403 | 403                      | Request blocked: prompt injection patterns detected
            403 | 403                      | Request blocked by content filter: [SSN]
            """)
    void aContentFilterIsARefusal(int status, String code, String message) {
        assertThat(Errors.isRefusal(error(status, code, message, Map.of()))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Your credit balance is too low", "insufficient_quota", "Is this a valid API key?", "content filtering"
    })
    void aPromptThatAValidatorEchoesSaysNothingOfTheError(String prompt) {
        Response response = Response.of(422, Map.of(), """
                {"detail": [{"type": "missing", "msg": "Field required", "input": {"messages": [{"content": "%s"}]}}]}
                """.formatted(prompt));

        assertThat(Errors.isRefusal(response)).isFalse();
        assertThat(read(response, "").cause()).isEqualTo(Cause.REJECTED);
    }

    @Test
    void headersAndTheAddressCanOverruleTheStatus() {
        assertThat(read(error(400, null, "x", Map.of("x-should-retry", "true")), "")
                        .cause())
                .isEqualTo(Cause.PASSING);
        assertThat(read(error(500, null, "x", Map.of("x-should-retry", "false")), "")
                        .cause())
                .isEqualTo(Cause.REJECTED);
        assertThat(read(error(402, null, "insufficient credits", Map.of("retry-after", "3")), "")
                        .cause())
                .isEqualTo(Cause.THROTTLED);
        assertThat(read(error(429, "insufficient_quota", "x", Map.of()), "https://dashscope.aliyuncs.com")
                        .cause())
                .isEqualTo(Cause.THROTTLED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"error": {"code": 400, "message": "in an array"}}]   | HTTP 400: in an array
            {"error": "plain text"}                                | HTTP 400: plain text
            {"object": "error", "type": "Bad", "message": "flat"}  | HTTP 400 Bad: flat
            <html>no JSON</html>                                   | HTTP 400: <html>no JSON</html>
            """)
    void findsTheMessageInEveryShapeOfError(String body, String described) {
        assertThat(Response.of(400, Map.of(), body).describe()).isEqualTo(described);
    }

    private static Attempt.Failed read(Response response, String host) {
        return Errors.read(response, host, Usage.NONE, Instant.EPOCH);
    }

    static Response error(int status, String code, String message, Map<String, String> headers) {
        ObjectNode error = Json.object().put("message", message).put("code", code);
        if (code != null && code.matches("\\d+")) {
            error.put("code", Integer.parseInt(code));
        }
        return Response.of(status, headers, Json.write(Map.of("error", error)));
    }
}
