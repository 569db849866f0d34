package dev.assay.platform.http;

import dev.assay.platform.config.TokensFile;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What services show each other. Those that share a JVM need none set, since they share the one that it makes up. */
@Singleton
public class ServiceToken {
    private final boolean configured;
    private final String token;

    ServiceToken(@ConfigProperty(name = "assay.auth.service-token") Optional<String> given) {
        configured = given.isPresent();
        token = given.map(text -> TokensFile.requireStrong("ASSAY_AUTH_SERVICE_TOKEN", text.strip()))
                .orElseGet(TokensFile::newToken);
    }

    public boolean isConfigured() {
        return configured;
    }

    public boolean matches(String shown) {
        return MessageDigest.isEqual(shown.getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
    }

    /** The value of the Authorization header. */
    public String authorization() {
        return "Bearer " + token;
    }
}
