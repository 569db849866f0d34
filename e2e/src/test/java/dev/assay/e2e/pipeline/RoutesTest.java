package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.e2e.local.Shell;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold for every route of the OpenAPI document, whoever adds one. */
class RoutesTest {
    /** A POST that is marked as open to viewers fails the walk until it is listed here too. */
    private static final Set<String> ONLY_COMPUTE = Set.of(
            "POST /estimates",
            "POST /estimates/builds",
            "POST /estimates/schedules",
            "POST /estimates/runs/{run}/retry",
            "POST /estimates/runs/{run}/rescore",
            "POST /gates",
            "POST /review-sheets",
            "POST /studies/{name}");

    private static final String PREFIX = "/api/v1";

    private final GuardedStack stack = GuardedStack.shared();
    private final JsonNode document = Json.read(Api.body(stack.viewer.get("openapi")), JsonNode.class);

    @TempDir
    Path folder;

    private record Route(String method, String path, JsonNode operation) {
        String role() {
            return operation.get("x-role").asText();
        }

        /** Its answer never ends, so only its refusals can be read. */
        boolean streams() {
            return operation.at("/responses/200/content").has("text/event-stream");
        }

        HttpResponse<String> ask(Api api) {
            JsonNode types = operation.at("/requestBody/content");
            return Api.send(api.request(path.substring(1).replaceAll("\\{\\w+}", "absent"))
                    .header(
                            "Content-Type",
                            types.isEmpty()
                                    ? "application/json"
                                    : types.fieldNames().next())
                    .method(method, HttpRequest.BodyPublishers.noBody()));
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    @Test
    void nothingButHealthAnswersWithoutAToken() {
        assertThat(routes()).map(Route::toString).contains("POST /runs", "GET /prices/{name}/bars", "GET /models");
        for (Route route : routes()) {
            assertThat(Api.refusal(route.ask(stack.nobody), 401))
                    .as("%s", route)
                    .contains("no token");
        }
        assertThat(Stream.of("/q/metrics", "/q/openapi", "/q/openapi.json").map(this::statusWithoutToken))
                .containsOnly(401);
        assertThat(Stream.of("/q/health", "/q/health/live", "/q/health/ready").map(this::statusWithoutToken))
                .containsOnly(200);
    }

    @Test
    void aViewerCanChangeNothing() {
        for (Route route : routes()) {
            if (!route.method().equals("GET") && !ONLY_COMPUTE.contains(route.toString())) {
                assertThat(route.ask(stack.viewer).statusCode()).as("%s", route).isEqualTo(403);
            }
        }

        List<String> before = holdings();
        Api.body(stack.viewer.post(
                "estimates", "{suite: convfinre, generate: {personas: 1}, subjects: [baseline/momentum]}"));
        Api.body(stack.viewer.post("studies/escalation", "{personas: 30, days: 30}"));
        Api.body(stack.viewer.upload("review-sheets", Map.of("a.csv", "input,target\nWhat is 1 + 1?,2\n")));
        assertThat(holdings()).isEqualTo(before);
    }

    @Test
    void eachRouteAsksForTheRoleThatTheDocumentStates() {
        List<String> roles = List.of("viewer", "runner", "admin");
        List<Api> users = List.of(stack.viewer, stack.runner, stack.admin);
        for (Route route : routes()) {
            int least = roles.indexOf(route.role());
            if (least > 0) {
                assertThat(Api.refusal(route.ask(users.get(least - 1)), 403))
                        .contains("needs the role " + route.role());
            }
            if (!route.streams()) {
                assertThat(route.ask(users.get(least)).statusCode())
                        .as("%s", route)
                        .isNotIn(401, 403)
                        .isLessThan(500);
            }
        }
        assertThat(routes().stream().filter(route -> route.path().matches("/(audit|dead-letters)\\b.*")))
                .isNotEmpty()
                .allMatch(route -> route.role().equals("admin"));
    }

    /** {@code -Dexamples=200 -Dseed=7} makes a longer search, or another. */
    @Test
    @Tag("slow")
    void schemathesisFindsNoServerErrorAndNoAnswerThatTheDocumentDenies() throws IOException {
        assumeTrue(
                Files.exists(Repository.root().resolve("target/schemathesis")),
                "Schemathesis is not installed; run e2e/schemathesis --version once");
        Files.writeString(folder.resolve("openapi.json"), Json.write(withRealNames()));

        Shell.Result result = new Shell(Repository.root().resolve("e2e/schemathesis"), folder, Map.of("NO_PROXY", "*"))
                .run(
                        "run",
                        "openapi.json",
                        "--url=" + stack.process.url(),
                        "--header=Authorization: Bearer " + GuardedStack.ADMIN,
                        "--checks=not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
                        "--phases=" + System.getProperty("phases", "fuzzing"),
                        "--seed=" + System.getProperty("seed", "1"),
                        "--max-examples=" + System.getProperty("examples", "12"),
                        "--generation-database=none",
                        "--generation-with-security-parameters=false",
                        "--suppress-health-check=all",
                        "--rate-limit=auto",
                        "--request-timeout=120",
                        "--max-redirects=0",
                        "--continue-on-failure",
                        "--no-shrink",
                        "--warnings=off");

        Files.writeString(stack.process.log().resolveSibling("schemathesis.log"), result.out());
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        assertThat(result.out()).contains("Tested: " + routes().size());
    }

    /** A random name stops at 404, so many requests get one that exists. A deletion never does. */
    private JsonNode withRealNames() {
        stack.runner.importTexts("prices", "forty", Map.of("A.csv", "date,close\n2025-01-02,10\n2025-01-03,11\n"));
        String run = stack.runner
                .run(
                        "{name: forty, suite: convfinre, generate: {personas: 2, steps: 3}, subjects: [baseline/momentum]}")
                .run();
        Map<String, String> real = Map.of("run", run, "corpus", "forty", "name", "forty");
        for (Route route : routes()) {
            if (route.streams()) {
                document.withObjectProperty("paths").remove(PREFIX + route.path());
            }
            for (JsonNode parameter : route.operation().path("parameters")) {
                String name = real.get(parameter.path("name").asText());
                if (name != null && !route.method().equals("DELETE")) {
                    JsonNode either =
                            Json.tree(Map.of("anyOf", List.of(Map.of("const", name), parameter.get("schema"))));
                    ((ObjectNode) parameter).set("schema", either);
                }
            }
        }
        return document;
    }

    private List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        document.get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .properties()
                        .forEach(method -> routes.add(new Route(
                                method.getKey().toUpperCase(Locale.ROOT),
                                path.getKey().substring(PREFIX.length()),
                                method.getValue()))));
        return routes;
    }

    private List<String> holdings() {
        return Stream.of("runs", "corpora", "datasets", "trades")
                .map(path -> Api.body(stack.viewer.get(path)))
                .toList();
    }

    private int statusWithoutToken(String path) {
        return Api.send(HttpRequest.newBuilder(URI.create(stack.process.url() + path)))
                .statusCode();
    }
}
