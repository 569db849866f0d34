package dev.assay.gateway.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryHintsTest {
    private static final Instant NOW = Instant.parse("2026-03-02T10:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            retry-after=20                                                                    | 20000
            retry-after=1.5                                                                   | 1500
            retry-after=9;retry-after-ms=250                                                  | 250
            retry-after=Mon, 02 Mar 2026 10:00:07 GMT                                         | 7000
            retry-after=Mon, 02 Mar 2026 11:00:07 GMT;date=Mon, 02 Mar 2026 11:00:00 GMT      | 7000
            retry-after=Mon, 02 Mar 2026 09:00:00 GMT                                         | 0
            retry-after=soon                                                                  | 0
            retry-after-ms=-1;retry-after=0                                                   | 0
            x-ratelimit-remaining-tokens=0;x-ratelimit-reset-tokens=1m2.5s                    | 62500
            x-ratelimit-remaining-requests=0;x-ratelimit-reset-requests=12ms                  | 12
            x-ratelimit-remaining-requests=0;x-ratelimit-reset-requests=8                     | 8000
            x-ratelimit-remaining-requests=4;x-ratelimit-reset-requests=6m0s                  | 0
            x-ratelimit-remaining-requests=-1;x-ratelimit-reset-requests=-1                   | 0
            x-ratelimit-remaining=0;x-ratelimit-reset=1772445603000                           | 3000
            anthropic-ratelimit-tokens-remaining=0;anthropic-ratelimit-tokens-reset=2026-03-02T10:00:04Z | 4000
            """)
    void readsHeaders(String headers, long millis) {
        Map<String, String> byName = Stream.of(headers.split(";", -1))
                .map(header -> header.split("=", 2))
                .collect(Collectors.toMap(header -> header[0], header -> header[1]));

        assertThat(RetryHints.of(Response.of(429, byName, ""), NOW)).hasMillis(millis);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"error": {"details": [{"retryDelay": "5s"}]}}          | 5000
            {"error": {"message": "Please try again in 1.2s."}}     | 1200
            {"error": {"message": "Please try again in 20ms."}}     | 20
            {"error": {"message": "Please retry after 6 seconds."}} | 6000
            {"error": {"message": "Please try again later."}}       | 0
            """)
    void readsTheBody(String body, long millis) {
        assertThat(RetryHints.of(Response.of(429, Map.of(), body), NOW)).hasMillis(millis);
    }
}
