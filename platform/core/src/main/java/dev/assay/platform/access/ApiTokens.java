package dev.assay.platform.access;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.access.Identity;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.config.TokensFile;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The tokens of the operator's file. A mistake in it stops a start; later, it grants nothing and undoes no revocation. */
@Singleton
class ApiTokens {
    private static final Duration READ_PERIOD = Duration.ofSeconds(2);

    private final boolean configured;
    private volatile String text = "";
    private volatile boolean sound;
    private volatile Map<String, Identity> lastGood = Map.of();
    private volatile Map<String, Identity> identities = Map.of();

    ApiTokens(@ConfigProperty(name = "assay.auth.tokens-file") Optional<String> file, Jobs jobs) {
        configured = file.isPresent();
        file.map(name -> Path.of(name).toAbsolutePath()).ifPresent(path -> {
            read(path);
            jobs.every(READ_PERIOD, "reading the tokens file", () -> Workers.call(() -> read(path)));
        });
    }

    boolean isConfigured() {
        return configured;
    }

    Optional<Identity> find(String token) {
        return Optional.ofNullable(identities.get(Ids.sha256(token)));
    }

    /** For a token that was not found. The mistake itself is for the operator's eyes alone. */
    String absence() {
        return "the token is not one that Assay knows"
                + (configured && !sound ? ", and its tokens file is gone or has a mistake; see its log" : "");
    }

    /** Compares text rather than times, which say little about a mounted Secret's chain of links. */
    private Map<String, Identity> read(Path file) {
        String now = "";
        try {
            now = contents(file);
            if (!sound || !now.equals(text)) {
                lastGood = TokensFile.parse(now, file.toString()).identities();
                identities = lastGood;
                text = now;
                sound = true;
            }
            return identities;
        } catch (BadInput mistake) {
            sound = false;
            identities = TokensFile.surviving(lastGood, now);
            throw mistake;
        }
    }

    private static String contents(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new BadInput("cannot read the tokens file that ASSAY_AUTH_TOKENS_FILE names: " + e, e);
        }
    }
}
