package dev.assay.cli.stack;

import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.platform.config.TokensFile;
import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables that a home remembers until it is told to forget them, because a start without one would do harm. */
record HomeSettings(NavigableMap<String, String> variables) {
    /** What {@code --forget} takes for every {@code ASSAY_AUTH_} variable. */
    static final String ACCESS = "access";

    static final HomeSettings NONE = new HomeSettings(new TreeMap<>());

    private static final String FILE = "settings.properties";
    private static final String TOKENS_FILE = "ASSAY_AUTH_TOKENS_FILE";
    private static final String SERVICE_TOKEN = "ASSAY_AUTH_SERVICE_TOKEN";
    private static final String ISSUER = "ASSAY_AUTH_OIDC_ISSUER";
    private static final String COEFFICIENTS = "ASSAY_FINPERMA_COEFFICIENTS";

    /** Not all that start with ASSAY_, since a model's key may, and keys are never written to the home. */
    private static final Pattern REMEMBERED = Pattern.compile("ASSAY_(?:AUTH_OIDC|RETENTION|LIMITS)_\\w+|"
            + String.join(
                    "|",
                    TOKENS_FILE,
                    SERVICE_TOKEN,
                    COEFFICIENTS,
                    SuitesFolder.VARIABLE,
                    "ASSAY_TOPICS_PREFIX",
                    "ASSAY_GATEWAY_JOURNAL"));

    /** Empty for a home that was never started, or only by a release that remembered nothing. */
    static Optional<HomeSettings> read(Home home) throws IOException {
        return Files.exists(home.root().resolve(FILE))
                ? Optional.of(new HomeSettings(new TreeMap<>(home.read(FILE))))
                : Optional.empty();
    }

    void write(Home home) throws IOException {
        home.write(FILE, variables);
    }

    /** With the shell's values in place of these, and without those that are to be forgotten. */
    HomeSettings updated(Settings shell, List<String> forget) {
        NavigableMap<String, String> next = new TreeMap<>(variables);
        Map<String, String> given = given(shell);
        for (String word : forget) {
            if (!word.equals(ACCESS) && !REMEMBERED.matcher(word).matches()) {
                List<String> known = new ArrayList<>(variables.keySet());
                known.add(ACCESS);
                throw BadInput.unknown("setting", word, known);
            }
            Predicate<String> meant = word.equals(ACCESS) ? HomeSettings::isAccess : word::equals;
            given.keySet().stream().filter(meant).findFirst().ifPresent(name -> {
                throw new BadInput(name + " is set in this shell; unset it, so that it can be forgotten");
            });
            next.keySet().removeIf(meant);
        }
        next.putAll(given);
        return new HomeSettings(next).checked();
    }

    /** What to keep after a failed start with the other settings: any of them may be the cause, but none opens a door. */
    HomeSettings withAccessOf(HomeSettings other) {
        NavigableMap<String, String> next = new TreeMap<>(variables);
        other.variables.forEach((name, value) -> {
            if (isAccess(name)) {
                next.put(name, value);
            }
        });
        return new HomeSettings(next);
    }

    /** Gives no value away. It is empty where there are none, as a launch has it that names no settings. */
    String fingerprint(String salt) {
        return variables.isEmpty() ? "" : Ids.of(salt, Json.write(variables));
    }

    boolean asksForTokens() {
        return Stream.of(TOKENS_FILE, ISSUER, SERVICE_TOKEN).anyMatch(variables::containsKey);
    }

    /** The names of those that are in force though the shell does not set them. */
    List<String> absentFrom(Settings shell) {
        return variables.keySet().stream()
                .filter(name -> shell.variable(name).isEmpty())
                .toList();
    }

    /** A path is made absolute, since the services and the next start have other working folders. */
    private static Map<String, String> given(Settings shell) {
        Map<String, String> given = new TreeMap<>();
        shell.environment().keySet().stream()
                .filter(REMEMBERED.asMatchPredicate())
                .forEach(name -> shell.variable(name).ifPresent(value -> given.put(name, value)));
        for (String file : List.of(TOKENS_FILE, COEFFICIENTS, SuitesFolder.VARIABLE)) {
            given.computeIfPresent(
                    file, (name, path) -> Path.of(path).toAbsolutePath().toString());
        }
        return given;
    }

    /** Before anything is stopped or started. */
    private HomeSettings checked() {
        Optional.ofNullable(variables.get(SERVICE_TOKEN))
                .ifPresent(token -> TokensFile.requireStrong(SERVICE_TOKEN, token.strip()));
        Optional.ofNullable(variables.get(TOKENS_FILE)).ifPresent(file -> {
            try {
                TokensFile.parse(UserFiles.read(Path.of(file)), file).identities();
            } catch (BadInput e) {
                throw new BadInput(
                        "this home's tokens file can't be used: " + e.getMessage() + ". Mend it, name another in "
                                + TOKENS_FILE + ", or drop it and the protection that it gives: ./assay up --forget "
                                + TOKENS_FILE,
                        e);
            }
        });
        return this;
    }

    private static boolean isAccess(String name) {
        return name.startsWith("ASSAY_AUTH_");
    }

    /** Without the service token. */
    @Override
    public String toString() {
        return "HomeSettings" + variables.keySet();
    }
}
