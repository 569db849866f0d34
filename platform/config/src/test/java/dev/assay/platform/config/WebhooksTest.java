package dev.assay.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.alert.Alert;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebhooksTest {
    /** The example that the Standard Webhooks libraries test with. */
    private static final String SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";

    private static final String SIGNATURE = "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=";

    @Test
    void signsAsTheStandardDoesWithEachSecret() {
        assertThat(sign(SECRET + "\n")).isEqualTo(SIGNATURE);
        assertThat(sign("whsec_" + "A".repeat(32) + " " + SECRET).split(" ", -1))
                .hasSize(2)
                .containsOnlyOnce(SIGNATURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2", "whsec_aHVudGVyMg==", "whsec_hunter2!hunter2!hunter2!hunter2!", ""})
    void aWeakOrMalformedSecretIsRefusedAndNotRepeated(String secret) {
        assertThatThrownBy(() -> WebhookSigner.of(secret))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("openssl rand")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {url: 'ftp://example.com/hunter2', secretEnv: S}             | url must be a URL
            {url: 'https://example.com'}                                 | either secretEnv or secretFile
            {url: 'https://example.com', secretEnv: whsec_hunter2}       | not the secret itself
            {url: 'https://example.com', secretFile: whsec_hunter2}      | not the secret itself
            {url: 'https://example.com', secretEnv: S, kinds: [fell]}    | unknown value 'fell'
            {url: 'https://example.com', secretEnv: S, schedules: []}    | lets no alert through
            https://example.com/hunter2                                  | must be a mapping
            """)
    void aMistakeInTheModelsFileIsNamed(String entry, String message) {
        assertThatThrownBy(() -> ModelsFile.parse("webhooks: {ops: %s}".formatted(entry), "models.yaml"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("models.yaml.webhooks.ops", message)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                         | true
            kinds: [run-missed], schedules: [nightly]  | true
            labels: {team: advice}                     | true
            kinds: [metric-fell], schedules: [nightly] | false
            schedules: [weekly]                        | false
            labels: {team: advice, desk: rates}        | false
            """)
    void anAlertMustMatchEachFilterWhateverTheRestOfTheFileHolds(String filters, boolean wanted) {
        String file =
                "{models: {gpt: {apiKeyFile: absent}}, webhooks: {ops: {url: 'https://example.com', secretEnv: S, %s}}}";
        Alert alert = new Alert(
                "a1",
                1,
                Alert.State.RAISED,
                Alert.Kind.RUN_MISSED,
                "nightly",
                "custom",
                Map.of("team", "advice"),
                null,
                null,
                null,
                "",
                Instant.EPOCH,
                new Alert.Evidence(null, null, null, null, null, null, null),
                null,
                null,
                null);

        assertThat(WebhookConfig.allIn(Documents.parse(file.formatted(filters), "file"), "file")
                        .get("ops")
                        .wants(alert))
                .isEqualTo(wanted);
    }

    private static String sign(String secrets) {
        return WebhookSigner.of(secrets).sign("msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, "{\"test\": 2432232314}");
    }
}
