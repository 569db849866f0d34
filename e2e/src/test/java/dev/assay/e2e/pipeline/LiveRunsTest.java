package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.source.Bar;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.e2e.vendor.FakeVendor;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Live runs against a fake vendor, whose clock the test sets. The services have a process of their own, to be killed. */
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class LiveRunsTest {
    private static final String OPEN_CALLS = "call_page, generate_series(1, sent + waiting)";

    private static final Pattern TARGET = Pattern.compile("next daily bar \\((.*?)\\)");
    private static final Pattern DECISION = Pattern.compile("Decision \\d+ of 4, after the close of ([\\d-]+)");
    private static final String LIVE = "live: {feed: us, until: 2025-07-08}";

    private final FakeVendor vendor = new FakeVendor(Instant.parse("2025-07-01T21:00:00Z"));
    private final FakeProvider provider = FakeProvider.start();
    private final Installation installation = TestServers.shared().newInstallation();
    private final FakeModel seer =
            provider.model("seer").replies(request -> "answer_boxed{102} interval_boxed{[101, 103]}");
    private final FakeModel trader = provider.model("trader")
            .replies(request -> "{\"orders\": [{\"symbol\": \"ACME\", \"side\": \"buy\", \"amount\": 1000}]}");
    private ServiceProcess process;
    private final Api api = new Api(resource -> process.url());

    @AfterEach
    void stop() {
        process.close();
        provider.close();
        vendor.close();
    }

    @Test
    void noDecisionIsLostOrDoubled(@TempDir Path folder) throws IOException {
        Map<String, String> environment = installation.environment();
        environment.putAll(Stack.QUICK);
        environment.put(FakeVendor.KEY_VARIABLE, FakeVendor.KEY);
        environment.put(
                "ASSAY_MODELS_FILE",
                Files.writeString(
                                folder.resolve("models.yaml"),
                                "models:\n" + provider.entry("seer") + provider.entry("trader") + "feeds:\n"
                                        + vendor.feed("us", "alphavantage", "symbols: [ACME], interval: daily"))
                        .toString());
        process = ServiceProcess.start("local", environment);
        publish("2025-06-30", 99);
        publish("2025-07-01", 100);
        String forecast = api.submit("{suite: forecast, %s, subjects: [seer, baseline/last-close]}".formatted(LIVE));
        String portfolio =
                api.submit("{suite: portfolio, %s, subjects: [trader], variants: [{name: default, costs: false}]}"
                        .formatted(LIVE));
        api.until(forecast, run -> run.waiting().toString().contains("feed us is stopped"));
        Api.body(api.post("feeds/us/start", ""));
        awaitAnswers(1);

        // The answers are stored, and the truth comes while Assay is down.
        process.kill();
        publish("2025-07-02", 102);
        vendor.setTime(Instant.parse("2025-07-02T20:10:00Z"));
        process = process.restart();
        awaitAnswers(2);

        // A half day, on which the vendor first refuses inside a 200 and then lacks the bar. It also corrects the last
        // one.
        vendor.rateLimitNext(1);
        advanceUntilPolled("2025-07-03T17:05:00Z");
        advanceUntilPolled("2025-07-03T19:00:00Z");
        assertThat(seer.requests()).hasSize(2);
        publish("2025-07-02", 150);
        publish("2025-07-03", 104);
        vendor.setTime(Instant.parse("2025-07-03T22:00:00Z"));
        awaitAnswers(3);

        // After the holiday, the forecast for the last bar is held back until that has closed.
        vendor.setTime(Instant.parse("2025-07-04T21:00:00Z"));
        seer.holdAfter(0);
        publish("2025-07-07", 101);
        vendor.setTime(Instant.parse("2025-07-07T20:10:00Z"));
        await().atMost(Api.PATIENCE)
                .until(() -> seer.requests().size() == 4
                        && trader.requests().size() == 4
                        && count(OPEN_CALLS) == 1
                        && count("call_page where until = 'epoch'") == 0);
        publish("2025-07-08", 102);
        vendor.setTime(Instant.parse("2025-07-08T20:10:00Z"));
        api.succeeded(portfolio);
        seer.release();
        api.succeeded(forecast);

        assertThat(asked(seer, TARGET)).containsExactly("2025-07-02", "2025-07-03", "2025-07-07", "2025-07-08");
        assertThat(asked(trader, DECISION)).containsExactly("2025-07-01", "2025-07-02", "2025-07-03", "2025-07-07");
        assertThat(seer.requests()).noneMatch(request -> request.prompt().contains("150.00"));
        List<TrialExport> forecasts = api.export(forecast).stream()
                .filter(trial -> trial.subject().equals("seer"))
                .toList();
        assertThat(forecasts)
                .extracting(
                        trial -> trial.gold().path("close").asInt(),
                        trial -> trial.scores().get("accuracy"))
                .containsExactly(tuple(102, 1.0), tuple(104, 0.0), tuple(101, 1.0), tuple(0, null));
        assertThat(forecasts.get(3).error()).contains("too late to count");
        assertThat(api.show(forecast).trials().scored()).isEqualTo(7);
        TrialExport account = api.export(portfolio).get(0);
        assertThat(account.episode().get("trades"))
                .extracting(
                        trade -> trade.get("time").asText().substring(0, 10),
                        trade -> trade.get("price").asInt())
                .containsExactly(
                        tuple("2025-07-02", 101),
                        tuple("2025-07-03", 103),
                        tuple("2025-07-07", 100),
                        tuple("2025-07-08", 101));
        assertThat(account.episode().get("equity")).hasSize(5);
        assertThat(account.scores()).containsEntry("missed_decisions", 0.0).containsEntry("total_return", 0.0029);
        assertThat(api.post("runs/" + forecast + "/resume", "{retryErrors: true}")
                        .body())
                .contains("is live");
    }

    /** It opens 1 below its close. */
    private void publish(String date, int close) {
        BigDecimal last = BigDecimal.valueOf(close);
        BigDecimal open = last.subtract(BigDecimal.ONE);
        vendor.put(Bar.of(
                "ACME",
                Interval.DAILY,
                Market.US.session(LocalDate.parse(date)),
                open,
                last,
                open,
                last,
                BigDecimal.valueOf(1_000_000)));
    }

    private void advanceUntilPolled(String time) {
        Instant now = Instant.parse(time);
        vendor.setTime(now);
        await().atMost(Api.PATIENCE)
                .until(() -> vendor.calls().stream().anyMatch(call -> call.at().equals(now)));
    }

    /** Until each model's answers are stored and timed, so that the clock may move on. */
    private void awaitAnswers(int each) {
        await().atMost(Api.PATIENCE)
                .until(() -> seer.requests().size() >= each
                        && trader.requests().size() >= each
                        && count(OPEN_CALLS) == 0
                        && count("call_page where until = 'epoch'") == 0);
    }

    private long count(String rows) throws SQLException {
        try (Connection database = installation.openDatabase();
                ResultSet result = database.createStatement().executeQuery("select count(*) from run." + rows)) {
            result.next();
            return result.getLong(1);
        }
    }

    private static List<String> asked(FakeModel model, Pattern what) {
        return model.requests().stream()
                .flatMap(request -> what.matcher(request.prompt()).results())
                .map(found -> found.group(1))
                .toList();
    }
}
