package dev.assay.scoring.webhooks;

import dev.assay.contracts.BadInput;
import dev.assay.platform.config.WebhookConfig;
import dev.assay.platform.config.WebhookSigner;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One address of the operator's file. No redirect is followed, since it would lead to another. What is said of a
 * failure quotes neither the address nor the reply, as either may hold a token.
 */
final class Target {
    /** For connecting, and again for the reply's headers. */
    static final Duration TIME_LIMIT = Duration.ofSeconds(15);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIME_LIMIT)
            .build();
    private final WebhookConfig config;
    private final Path folder;
    private final Map<String, String> environment;

    /** @param folder that of the models file, where a secret's file is looked for */
    Target(WebhookConfig config, Path folder, Map<String, String> environment) {
        this.config = config;
        this.folder = folder;
        this.environment = environment;
    }

    WebhookConfig config() {
        return config;
    }

    /** Blocks, and gives what went wrong, if anything did. */
    Optional<String> post(String id, String body) {
        long now = Instant.now().getEpochSecond();
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(config.url()))
                    .timeout(TIME_LIMIT)
                    .header("Content-Type", "application/json")
                    .header("User-Agent", "Assay")
                    .header("webhook-id", id)
                    .header("webhook-timestamp", Long.toString(now))
                    .header("webhook-signature", signer().sign(id, now, body))
                    .POST(HttpRequest.BodyPublishers.ofString(body))
                    .build();
            // The body is closed unread, so that one that never ends holds nothing up.
            var response = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            return response.statusCode() / 100 == 2
                    ? Optional.empty()
                    : Optional.of("HTTP status " + response.statusCode());
        } catch (BadInput unsigned) {
            return Optional.of("it can't be signed: " + unsigned.getMessage());
        } catch (IOException | IllegalArgumentException e) {
            return Optional.of("no answer (" + e.getClass().getSimpleName() + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of("the call was interrupted");
        }
    }

    /** The secret is read at each call, so that a mended or rotated file counts. */
    WebhookSigner signer() {
        String file = config.secretFile();
        if (file == null) {
            String secret = environment.get(Objects.requireNonNull(config.secretEnv()));
            if (secret == null) {
                throw new BadInput("the variable " + config.secretEnv() + " is not set");
            }
            return WebhookSigner.of(secret);
        }
        try {
            return WebhookSigner.of(Files.readString(folder.resolve(file)));
        } catch (IOException e) {
            throw new BadInput("the file " + file + " can't be read", e);
        }
    }
}
