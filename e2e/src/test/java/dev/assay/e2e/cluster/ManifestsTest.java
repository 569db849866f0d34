package dev.assay.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.Service;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manifests and compose must agree on with the packaged services, short of starting them. */
@Tag("slow")
class ManifestsTest {
    private static final Path ROOT = Repository.root();

    @Test
    void theIngressAndTheProxySendEveryPathToAServiceThatServesIt() throws IOException {
        Manifests manifests = Manifests.of("production");
        Map<String, Set<Service>> servers = new HashMap<>();
        for (Service service : Service.values()) {
            openApi(service)
                    .path("paths")
                    .fieldNames()
                    .forEachRemaining(path -> servers.computeIfAbsent(path, first -> EnumSet.noneOf(Service.class))
                            .add(service));
        }

        assertThat(servers).containsEntry("/api/v1/models", Set.of(Service.GATEWAY));
        for (Map.Entry<String, Set<Service>> path : servers.entrySet()) {
            assertThat(path.getValue())
                    .as("who serves %s; if it is new, run deploy/generate", path.getKey())
                    .contains(manifests.route(path.getKey()), proxied(path.getKey()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"small", "production", "existing"})
    void onlyTheGatewayGetsModelKeysAndItGetsNoDatabase(String overlay) {
        Manifests manifests = Manifests.of(overlay);

        assertThat(manifests.resources())
                .filteredOn(resource -> resource.toString().contains("assay-model-keys"))
                .map(Manifests::nameOf)
                .containsExactly("assay-gateway");
        assertThat(manifests.pod(Service.GATEWAY).toString()).doesNotContain("assay-db-app");
    }

    @Test
    void underComposeOnlyTheGatewayGetsModelKeys() throws IOException {
        JsonNode compose = Documents.parse(Files.readString(ROOT.resolve("docker-compose.yml")), "compose");

        assertThat(compose.get("services").propertyStream())
                .filteredOn(service -> service.getValue().toString().contains("model-keys.env"))
                .map(Map.Entry::getKey)
                .containsExactly("gateway");
    }

    /** ClusterTest runs the other two overlays. */
    @Test
    void theSmallOverlayGivesServicesThePodsOfProduction() {
        Manifests small = Manifests.of("small");
        Manifests production = Manifests.of("production");

        for (Service service : Service.values()) {
            assertThat(small.pod(service)).isEqualTo(production.pod(service));
        }
    }

    private static JsonNode openApi(Service service) throws IOException {
        Path jar = ROOT.resolve(service.module()).resolve("target/quarkus-app/quarkus/generated-bytecode.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            return Json.read(
                    Files.readString(zip.getPath("META-INF/quarkus-generated-openapi-doc.JSON")), JsonNode.class);
        }
    }

    /** As nginx reads its map: the first pattern that matches, or else the default, which stands last. */
    private static Service proxied(String path) throws IOException {
        String name = Files.readAllLines(ROOT.resolve("deploy/compose/routes.map")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("[ ;]", -1))
                .filter(rule -> rule[0].equals("default")
                        || Pattern.compile(rule[0].substring(1)).matcher(path).find())
                .findFirst()
                .orElseThrow()[1];
        return Arrays.stream(Service.values())
                .filter(service -> service.shortName().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
