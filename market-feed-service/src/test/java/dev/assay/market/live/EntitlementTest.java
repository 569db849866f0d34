package dev.assay.market.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.net.httpserver.HttpServer;
import dev.assay.contracts.Documents;
import dev.assay.market.vendors.VendorFailure;
import dev.assay.market.vendors.Vendors;
import dev.assay.platform.config.FeedConfig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against an Alpha Vantage on loopback that refuses every call for want of an entitlement. */
class EntitlementTest {
    private static final Instant NOW = Instant.parse("2025-07-02T18:00:00Z");

    private final List<String> queries = new CopyOnWriteArrayList<>();
    private HttpServer vendor;

    @BeforeEach
    void start() throws IOException {
        byte[] refusal = "{\"Information\": \"You are not entitled to this.\"}".getBytes(StandardCharsets.UTF_8);
        vendor = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        vendor.createContext("/", exchange -> {
            try (exchange) {
                queries.add(exchange.getRequestURI().getQuery());
                exchange.sendResponseHeaders(200, refusal.length);
                exchange.getResponseBody().write(refusal);
            }
        });
        vendor.start();
    }

    @AfterEach
    void stop() {
        vendor.stop(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interval: hourly            | ''                      | entitlement=delayed
            interval: hourly, delay: 1m | ''                      | entitlement=realtime
            interval: hourly            | entitlement: realtime   | entitlement=realtime
            interval: hourly            | entitlement: historical |
            interval: daily             | ''                      |
            interval: daily             | entitlement: delayed    | entitlement=delayed
            """)
    void hourlyBarsAreAskedForAsFreshAsTheFeedNeedsThem(String feed, String own, String sent) {
        poll(feed, own, null);

        assertThat(queries.get(0).split("&", -1))
                .filteredOn(pair -> pair.startsWith("entitlement"))
                .containsExactlyElementsOf(Stream.ofNullable(sent).toList());
    }

    @Test
    void aKeyWithoutItStopsThePollAndSkipsNoHistory() {
        VendorFailure failure = poll("interval: hourly", "", Instant.parse("2025-01-02T00:00:00Z"));

        assertThat(failure.kind()).isEqualTo(VendorFailure.Kind.REFUSAL);
        assertThat(failure).hasMessageContaining("lacks the entitlement delayed");
    }

    private VendorFailure poll(String feed, String own, Instant since) {
        String yaml =
                "{kind: live, symbols: [ACME], %s, vendors: [{vendor: alphavantage, apiKeyEnv: K, url: '%s', %s}]}"
                        .formatted(
                                feed, "http://127.0.0.1:" + vendor.getAddress().getPort(), own);
        FeedConfig config = Documents.read(Documents.parse(yaml, "feed"), FeedConfig.class, "feed");
        Vendors vendors = new Vendors(config, Map.of("K", "secret-key"), Path.of("."));
        return catchThrowableOfType(
                VendorFailure.class, () -> vendors.polls().get(0).call().make(since, NOW));
    }
}
