package dev.assay.platform.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createComponents;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityScheme;

import dev.assay.contracts.Problem;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.ws.rs.Path;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.IndexView;

/** Completes the OpenAPI document as a service is built: tokens, roles, problems, bodies and schemas. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ApiDescription implements OASFilter {
    record Refusal(String status, String name, String description) {}

    static final List<Refusal> PROBLEMS = List.of(
            new Refusal("400", "BadInput", "Something that was given is wrong"),
            new Refusal("401", "NoToken", "The token is missing, unknown or expired"),
            new Refusal("403", "NotAllowed", "The token's role is too low"),
            new Refusal("429", "TooFast", "Too many requests"),
            new Refusal("default", "Problem", "Such as 404, 409 for a state that forbids this, 413, or 503"));

    /** Names that mean the same on every route. */
    private static final Map<String, String> MEANINGS = Map.of(
            "run", "A run's id, NAME@latest or NAME@approved",
            "corpus", "A corpus's name or hash",
            "Idempotency-Key",
                    "Any text of yours, such as a UUID. The same request with the same key starts no second run",
            "after", "The `next` of the page before",
            "limit", "The most items to give; a page may hold fewer",
            "version", "The source's version; the latest by default",
            "asOf", "Only what was known at this time, such as 2025-08-15T20:00:00Z");

    private final IndexView index;

    public ApiDescription(IndexView index) {
        this.index = index;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Schemas schemas = new Schemas();
        Map<String, Route> routes = new HashMap<>();
        index.getAnnotations(Path.class).stream()
                .filter(path -> path.target().kind() == AnnotationTarget.Kind.CLASS)
                .flatMap(path -> Route.allOf(load(path.target().asClass().name().toString())))
                .forEach(route -> routes.put(route.verb() + " " + route.path(), route));
        if (api.getPaths() != null && api.getPaths().getPathItems() != null) {
            api.getPaths()
                    .getPathItems()
                    .forEach((path, item) -> item.getOperations().forEach((verb, operation) -> {
                        Route route = routes.get(verb + " " + path);
                        if (route == null) {
                            throw new IllegalStateException("found no method for " + verb + " " + path);
                        }
                        route.describe(operation, schemas);
                        explainParameters(operation);
                    }));
        }
        api.components(components(schemas))
                .tags(null)
                .security(List.of(createSecurityRequirement().addScheme("token")));
    }

    /** Routes take numbers as text, so that they can say what is wrong with one. */
    private static void explainParameters(Operation operation) {
        for (Parameter parameter :
                operation.getParameters() == null ? List.<Parameter>of() : operation.getParameters()) {
            if (parameter.getDescription() == null) {
                parameter.description(MEANINGS.get(parameter.getName()));
            }
            if (parameter.getName().equals("limit")) {
                parameter.schema(
                        Schemas.simple(SchemaType.INTEGER).format("int64").minimum(BigDecimal.ONE));
            }
        }
    }

    private static Components components(Schemas schemas) {
        Components components = createComponents()
                .addSecurityScheme(
                        "token",
                        createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description(
                                        "An API token, or a JWT from the OIDC issuer. The local stack needs none."));
        for (Refusal problem : PROBLEMS) {
            APIResponse response = createAPIResponse()
                    .description(problem.description())
                    .content(Route.content(List.of(Problem.MEDIA_TYPE), schemas.of(Problem.class)));
            if (problem.status().equals("429")) {
                response.addHeader(
                        "Retry-After",
                        createHeader().description("The seconds to wait").schema(Schemas.simple(SchemaType.INTEGER)));
            }
            components.addResponse(problem.name(), response);
        }
        return components.schemas(schemas.components());
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
