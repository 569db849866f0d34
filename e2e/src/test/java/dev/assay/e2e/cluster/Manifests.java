package dev.assay.e2e.cluster;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Service;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What kustomize makes of an overlay. */
public record Manifests(List<JsonNode> resources) {
    /** Skips the calling test where there is no kustomize. */
    public static Manifests of(String overlay) {
        assumeTrue(
                !Commands.output("sh", "-c", "command -v kustomize || true").isBlank(),
                "kustomize is not on the PATH; PATH=$PATH:$(deploy/tools) puts it there");
        String rendered = Commands.output("kustomize", "build", "deploy/k8s/overlays/" + overlay);
        return new Manifests(Arrays.stream(rendered.split("(?m)^---$"))
                .map(yaml -> Documents.parse(yaml, overlay))
                .toList());
    }

    Stream<JsonNode> all(String kind) {
        return resources.stream()
                .filter(resource -> resource.get("kind").asText().equals(kind));
    }

    JsonNode named(String kind, String name) {
        return all(kind)
                .filter(resource -> nameOf(resource).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("the manifests have no " + kind + " " + name));
    }

    /** The spec of the service's pods. */
    JsonNode pod(Service service) {
        return named("Deployment", nameOf(service)).at("/spec/template/spec");
    }

    /** Where the Ingress sends a path: to the longest prefix of whole segments. */
    public Service route(String path) {
        String backend = named("Ingress", "assay")
                .at("/spec/rules/0/http/paths")
                .valueStream()
                .filter(rule ->
                        (path + "/").startsWith(rule.get("path").asText().replaceFirst("/?$", "/")))
                .max(Comparator.comparing(rule -> rule.get("path").asText().length()))
                .orElseThrow()
                .at("/backend/service/name")
                .asText();
        return Arrays.stream(Service.values())
                .filter(service -> nameOf(service).equals(nameOf(named("Service", backend))))
                .findFirst()
                .orElseThrow();
    }

    static String nameOf(JsonNode resource) {
        return resource.at("/metadata/name").asText();
    }

    static String nameOf(Service service) {
        return "assay-" + service.shortName();
    }
}
