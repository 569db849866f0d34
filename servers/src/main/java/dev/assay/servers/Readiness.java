package dev.assay.servers;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A Quarkus application's readiness check. */
public final class Readiness {
    private Readiness() {}

    public static boolean isReady(URI service) {
        return report(service).isPresent();
    }

    /** What a ready service says of itself; empty if it is not ready. */
    public static Optional<String> report(URI service) {
        try {
            HttpURLConnection connection = (HttpURLConnection)
                    service.resolve("/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
            connection.setConnectTimeout(2_000);
            connection.setReadTimeout(10_000);
            try {
                return connection.getResponseCode() == HttpURLConnection.HTTP_OK
                        ? Optional.of(new String(connection.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                        : Optional.empty();
            } finally {
                connection.disconnect();
            }
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
