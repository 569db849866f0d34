package dev.assay.cli.stack;

import dev.assay.contracts.BadInput;
import dev.assay.servers.Home;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the environment says about the local stack. */
public record Settings(Map<String, String> environment) {
    private static final int HIGHEST_PORT = 65_535;

    /** The variables that the services are given, besides their connections and the models' keys. */
    private static final Pattern PASSED = Pattern.compile(
            "ASSAY_(?!(?:MODELS_FILE|TOKEN)$)\\w+|QUARKUS_LOG_\\w+|OTEL_\\w+|JAVA_TOOL_OPTIONS|(?i:https?_proxy|no_proxy)");

    /** An empty variable counts as one that is not set. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    public Home home() {
        String user = variable("HOME").orElse(System.getProperty("user.home"));
        return new Home(variable("ASSAY_HOME").map(Path::of).orElse(Path.of(user, ".assay")));
    }

    Optional<Integer> port(String name) {
        return variable(name).map(String::strip).map(value -> {
            int port = value.matches("\\d{1,5}") ? Integer.parseInt(value) : 0;
            if (port < 1 || port > HIGHEST_PORT) {
                throw new BadInput(name + " must be a port from 1 to " + HIGHEST_PORT + ", not '" + value + "'");
            }
            return port;
        });
    }

    Map<String, String> passedOn() {
        Map<String, String> passed = new HashMap<>(environment);
        passed.keySet().removeIf(name -> !PASSED.matcher(name).matches());
        return passed;
    }
}
