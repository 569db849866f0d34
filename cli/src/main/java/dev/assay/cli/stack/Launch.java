package dev.assay.cli.stack;

import dev.assay.servers.Home;
import dev.assay.servers.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a home's services were last started. It holds no key.
 *
 * @param modelsFile remembered for later starts
 * @param models the fingerprint of the models and their keys
 * @param found the names of the key variables and files that the services were given
 * @param servers the fingerprint of the servers' addresses
 * @param settings that of the home's settings
 * @param suites that of the suite jars
 */
record Launch(
        int port,
        @Nullable Path modelsFile,
        String models,
        List<String> found,
        String build,
        String servers,
        String settings,
        String suites) {
    private static final String FILE = "services.properties";

    static Optional<Launch> read(Home home) throws IOException {
        Map<String, String> saved = home.read(FILE);
        return Optional.ofNullable(saved.get("port"))
                .map(port -> new Launch(
                        Integer.parseInt(port),
                        Optional.ofNullable(saved.get("modelsFile"))
                                .map(Path::of)
                                .orElse(null),
                        saved.getOrDefault("models", ""),
                        saved.getOrDefault("found", "").lines().toList(),
                        saved.getOrDefault("build", ""),
                        saved.getOrDefault("servers", ""),
                        saved.getOrDefault("settings", ""),
                        saved.getOrDefault("suites", "")));
    }

    void write(Home home) throws IOException {
        Map<String, Object> saved = new HashMap<>(Map.of(
                "port",
                port,
                "models",
                models,
                "found",
                String.join("\n", found),
                "build",
                build,
                "servers",
                servers,
                "settings",
                settings,
                "suites",
                suites));
        if (modelsFile != null) {
            saved.put("modelsFile", modelsFile);
        }
        home.write(FILE, saved);
    }

    URI url() {
        return URI.create("http://" + Ports.HOST + ":" + port);
    }

    /** Why services started in this way would have to restart to become the wanted ones. */
    Optional<String> differenceFrom(Launch wanted) {
        if (!isWiredLike(wanted)) {
            return Optional.of("a port has changed");
        }
        if (!build.equals(wanted.build)) {
            return Optional.of("the build has changed");
        }
        if (!settings.equals(wanted.settings)) {
            return Optional.of("a setting has changed");
        }
        if (!suites.equals(wanted.suites)) {
            return Optional.of("the suite jars have changed");
        }
        return models.equals(wanted.models) ? Optional.empty() : Optional.of("the models or their keys have changed");
    }

    boolean isWiredLike(Launch wanted) {
        return port == wanted.port && servers.equals(wanted.servers);
    }

    /** The complaint about something that these services have, and that a restart would now lose. */
    Optional<String> lostByRestart(Models now) {
        return found.stream().map(now.missing()::get).filter(Objects::nonNull).findFirst();
    }
}
