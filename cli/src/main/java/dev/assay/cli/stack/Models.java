package dev.assay.cli.stack;

import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.platform.config.FeedConfig;
import dev.assay.platform.config.ModelsFile;
import dev.assay.platform.config.WebhookConfig;
import dev.assay.platform.config.WebhookSigner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A models file, with the keys that it names as they are now.
 *
 * @param variables the key variables that are set, with their values
 * @param keyFiles the key files that can be read, with their content
 * @param missing a complaint for each variable or file that is not there, by its name
 */
record Models(
        @Nullable Path file,
        String text,
        Map<String, String> variables,
        Map<String, String> keyFiles,
        Map<String, String> missing) {
    static final Models NONE = new Models(null, "", Map.of(), Map.of(), Map.of());

    /** A file that the user has just named, which must be complete. */
    static Models given(Path file, Settings settings) {
        Models models = read(file, settings);
        models.missing.values().stream().findFirst().ifPresent(complaint -> {
            throw new BadInput(complaint);
        });
        return models;
    }

    /** A file from an earlier start. The user may be in another shell now, and may not need its models. */
    static Models remembered(Path file, Settings settings) {
        return Files.exists(file)
                ? read(file, settings)
                : new Models(
                        null, "", Map.of(), Map.of(), Map.of(file.toString(), "the models file " + file + " is gone"));
    }

    private static Models read(Path file, Settings settings) {
        String text = UserFiles.read(file);
        Path absolute = file.toAbsolutePath();
        Models models = new Models(absolute, text, new TreeMap<>(), new TreeMap<>(), new LinkedHashMap<>());
        ModelsFile.parse(text, file.toString())
                .models()
                .forEach((name, model) -> models.gather(
                        "model '" + name + "'", model.environmentVariables().stream(), model.apiKeyFile(), settings));
        FeedConfig.allIn(Documents.parse(text, file.toString()), file.toString())
                .forEach((name, feed) -> feed.allVendors()
                        .forEach(vendor -> models.gather(
                                "feed '" + name + "'",
                                Stream.ofNullable(vendor.apiKeyEnv()),
                                vendor.apiKeyFile(),
                                settings)));
        WebhookConfig.allIn(Documents.parse(text, file.toString()), file.toString())
                .forEach((name, webhook) -> models.gatherSecret("webhook '" + name + "'", webhook, settings));
        return models;
    }

    private void gatherSecret(String who, WebhookConfig webhook, Settings settings) {
        gather(who, Stream.ofNullable(webhook.secretEnv()), webhook.secretFile(), settings);
        String name = webhook.secretFile() == null
                ? Objects.requireNonNull(webhook.secretEnv())
                : Objects.requireNonNull(file)
                        .resolveSibling(webhook.secretFile())
                        .toString();
        String secret = (webhook.secretFile() == null ? variables : keyFiles).get(name);
        if (secret != null) {
            try {
                WebhookSigner.of(secret);
            } catch (BadInput e) {
                missing.putIfAbsent(name, who + " can't sign with " + name + ": " + e.getMessage());
            }
        }
    }

    private void gather(String who, Stream<String> needed, @Nullable String keyFileName, Settings settings) {
        needed.forEach(variable -> settings.variable(variable)
                .ifPresentOrElse(
                        value -> variables.put(variable, value),
                        () -> missing.putIfAbsent(
                                variable, who + " needs the variable " + variable + ", which is not set")));
        if (keyFileName != null) {
            Path keyFile = Objects.requireNonNull(file).resolveSibling(keyFileName);
            try {
                keyFiles.put(keyFile.toString(), readKey(keyFile));
            } catch (BadInput e) {
                missing.putIfAbsent(keyFile.toString(), who + " needs its key file: " + e.getMessage());
            }
        }
    }

    private static String readKey(Path file) {
        String key = UserFiles.read(file);
        if (key.isBlank()) {
            throw new BadInput(file + " is empty");
        }
        return key;
    }

    /** The names of the variables and files that were found, in the terms of {@link #missing}. */
    List<String> found() {
        return Stream.of(
                        variables.keySet().stream(),
                        keyFiles.keySet().stream(),
                        Stream.ofNullable(file).map(Path::toString))
                .flatMap(Function.identity())
                .toList();
    }

    /** Changes with the file or any key, and gives no key away. */
    String fingerprint(String salt) {
        return Ids.of(salt, String.valueOf(file), text, Json.write(variables), Json.write(keyFiles));
    }

    Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(variables);
        if (file != null) {
            environment.put("ASSAY_MODELS_FILE", file.toString());
        }
        return environment;
    }

    /** Without the keys. */
    @Override
    public String toString() {
        return "Models[" + file + "]";
    }
}
