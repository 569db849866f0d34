package dev.assay.platform.config;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Names;
import dev.assay.contracts.alert.Alert;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code webhooks} in the operator's models file; docs/alerts.md describes each key. No message repeats
 * its URL, which may hold a token.
 */
public record WebhookConfig(
        String url,
        @Nullable String secretEnv,
        @Nullable String secretFile,
        @Nullable List<String> schedules,
        @Nullable List<Alert.Kind> kinds,
        @Nullable Map<String, String> labels) {

    public WebhookConfig {
        Checks.url("url", url);
        if ((secretEnv == null) == (secretFile == null)) {
            throw new BadInput("give either secretEnv or secretFile, to sign with");
        }
        if (secretEnv != null && !secretEnv.matches("(?!whsec_)[A-Za-z_]\\w*")) {
            throw new BadInput("secretEnv must be the name of an environment variable, not the secret itself");
        }
        if (secretFile != null && secretFile.startsWith("whsec_")) {
            throw new BadInput("secretFile must be the path of a file, not the secret itself");
        }
        if ((schedules != null && schedules.isEmpty()) || (kinds != null && kinds.isEmpty())) {
            throw new BadInput("an empty list of schedules or kinds lets no alert through; leave it out for all");
        }
    }

    /** The webhooks of a models file, by name. Its other sections are not looked at. */
    public static Map<String, WebhookConfig> allIn(JsonNode file, String fileName) {
        if (file.hasNonNull("webhooks") && !file.get("webhooks").isObject()) {
            throw new BadInput(fileName + ".webhooks must be a mapping of names to webhooks");
        }
        Map<String, WebhookConfig> all = new TreeMap<>();
        for (Map.Entry<String, JsonNode> entry : file.path("webhooks").properties()) {
            String where = fileName + ".webhooks." + Names.require("webhook name", entry.getKey());
            if (!entry.getValue().isObject()) {
                throw new BadInput(where + " must be a mapping with a url and a secretEnv or secretFile");
            }
            all.put(entry.getKey(), Documents.read(entry.getValue(), WebhookConfig.class, where));
        }
        return all;
    }

    public boolean wants(Alert alert) {
        return (schedules == null || schedules.contains(alert.schedule()))
                && (kinds == null || kinds.contains(alert.kind()))
                && (labels == null || alert.labels().entrySet().containsAll(labels.entrySet()));
    }

    @Override
    public String toString() {
        return "WebhookConfig";
    }
}
