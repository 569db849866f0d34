package dev.assay.e2e.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Gives a process the variables and files of its pod. Only addresses and the folders of mounts differ.
 *
 * @param secrets those that the operators and the user would make, by name and key
 * @param addresses for each address in the manifests, its stand-in on loopback
 * @param models the user's models file, which replaces the empty one
 */
record Kubelet(
        Manifests manifests, Map<String, Map<String, String>> secrets, Map<String, String> addresses, String models) {
    Map<String, String> environment(Service service, Path folder) throws IOException {
        JsonNode pod = manifests.pod(service);
        JsonNode container = pod.at("/containers/0");
        Map<String, String> variables = new HashMap<>();
        for (JsonNode source : container.path("envFrom")) {
            variables.putAll(
                    source.has("configMapRef")
                            ? configMap(source.at("/configMapRef/name").asText())
                            : secret(source.get("secretRef")));
        }
        for (JsonNode variable : container.path("env")) {
            variables.put(
                    variable.get("name").asText(),
                    variable.has("value")
                            ? variable.get("value").asText()
                            : key(variable.at("/valueFrom/secretKeyRef")));
        }
        for (JsonNode mount : container.get("volumeMounts")) {
            String name = mount.get("name").asText();
            String path = mount.get("mountPath").asText() + "/";
            Path here = Files.createDirectories(folder.resolve(name));
            JsonNode volume = pod.get("volumes")
                    .valueStream()
                    .filter(each -> each.get("name").asText().equals(name))
                    .findFirst()
                    .orElseThrow();
            for (Map.Entry<String, String> file : files(volume).entrySet()) {
                Files.writeString(here.resolve(file.getKey()), file.getValue());
            }
            // The folder may itself lie under a mount's path, such as /tmp.
            variables.replaceAll((variable, value) -> value.startsWith(path) && !value.startsWith(folder.toString())
                    ? here.resolve(value.substring(path.length())).toString()
                    : value);
        }
        addresses.forEach((there, here) -> variables.replaceAll((name, value) -> value.replace(there, here)));
        return variables;
    }

    /** The value that a reference with a name and a key stands for. */
    String key(JsonNode reference) {
        return Objects.requireNonNull(secret(reference).get(reference.get("key").asText()), "no key " + reference);
    }

    Map<String, String> configMap(String name) {
        Map<String, String> data = texts(manifests.named("ConfigMap", name).get("data"));
        data.replace("models.yaml", models);
        return data;
    }

    static Map<String, String> texts(JsonNode mapping) {
        Map<String, String> texts = new HashMap<>();
        mapping.forEachEntry((key, value) -> texts.put(key, value.asText()));
        return texts;
    }

    private Map<String, String> secret(JsonNode reference) {
        Map<String, String> secret = secrets.get(reference.get("name").asText());
        return secret == null && reference.path("optional").asBoolean()
                ? Map.of()
                : Objects.requireNonNull(secret, "no Secret " + reference);
    }

    private Map<String, String> files(JsonNode volume) {
        if (volume.has("configMap")) {
            return configMap(volume.at("/configMap/name").asText());
        }
        Map<String, String> files = new HashMap<>();
        for (JsonNode item : volume.at("/secret/items")) {
            Map<String, String> secret =
                    secrets.get(volume.at("/secret/secretName").asText());
            files.put(item.get("path").asText(), secret.get(item.get("key").asText()));
        }
        return files;
    }
}
