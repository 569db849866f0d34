package dev.assay.platform.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;

import com.fasterxml.jackson.databind.JavaType;
import dev.assay.contracts.Json;
import dev.assay.contracts.access.Role;
import dev.assay.platform.access.Permissions;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.RequestBody;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A resource's method, and what it says of its operation that SmallRye does not see. */
record Route(String verb, String path, Method method) {
    static Stream<Route> allOf(Class<?> resource) {
        return Arrays.stream(resource.getDeclaredMethods())
                .flatMap(method -> Arrays.stream(method.getAnnotations())
                        .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                        .filter(Objects::nonNull)
                        .map(verb -> new Route(verb.value(), path(resource, method), method)));
    }

    private static String path(Class<?> resource, Method method) {
        Path own = method.getAnnotation(Path.class);
        return (resource.getAnnotation(Path.class).value() + (own == null ? "" : "/" + own.value()))
                .replaceAll("\\{(\\w+) *:[^}]*}", "{$1}")
                .replaceAll("/+", "/");
    }

    void describe(Operation operation, Schemas schemas) {
        Role role = Permissions.neededFor(verb, method);
        String resource = method.getDeclaringClass().getSimpleName().replaceFirst("Resource$", "");
        operation
                .operationId(resource + "_" + method.getName())
                .tags(List.of(path.replaceFirst("^/api/v1/([^/]+).*", "$1")))
                .description(Objects.toString(operation.getDescription(), "")
                        .concat(" Needs the role " + role.word() + ".")
                        .strip())
                .responses(responses(schemas))
                .addExtension("x-role", role.word());
        if (operation.getRequestBody() != null) {
            describe(operation.getRequestBody(), schemas);
        }
    }

    private void describe(RequestBody body, Schemas schemas) {
        Consumes consumes = method.getAnnotation(Consumes.class);
        List<String> types = consumes == null ? List.of(MediaType.APPLICATION_JSON) : List.of(consumes.value());
        if (types.contains(MediaType.MULTIPART_FORM_DATA)) {
            body.content(content(types, parts()));
            return;
        }
        Parameter given = Arrays.stream(method.getParameters())
                .filter(parameter -> Arrays.stream(parameter.getAnnotations()).allMatch(Body.class::isInstance))
                .reduce((earlier, last) -> last)
                .orElseThrow();
        Schema schema = Optional.ofNullable(given.getAnnotation(Body.class))
                .map(marked -> schemas.of(marked.value()))
                .orElseGet(() -> given.getType() == String.class
                        ? Schemas.simple(SchemaType.OBJECT)
                        : schemas.of(given.getParameterizedType()));
        body.content(content(types, schema)).required(!given.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }

    private Schema parts() {
        Schema files = Schemas.simple(SchemaType.ARRAY)
                .minItems(1)
                .items(Schemas.simple(SchemaType.STRING).format("binary"));
        Schema form =
                Schemas.simple(SchemaType.OBJECT).addProperty("file", files).addRequired("file");
        MoreParts more = method.getAnnotation(MoreParts.class);
        if (more != null) {
            Arrays.stream(more.value()).forEach(name -> form.addProperty(name, files));
        }
        return form;
    }

    private APIResponses responses(Schemas schemas) {
        JavaType type = Json.MAPPER.constructType(method.getGenericReturnType());
        type = type.hasRawClass(Uni.class) ? type.containedType(0) : type;
        APIResponses responses = createAPIResponses();
        if (type.hasRawClass(RestResponse.class)) {
            responses.addAPIResponse("200", answer("It was there already", type.containedType(0), schemas));
            responses.addAPIResponse("201", answer("Created", type.containedType(0), schemas));
        } else if (type.hasRawClass(Void.class) || type.hasRawClass(void.class)) {
            responses.addAPIResponse("204", createAPIResponse().description("Done"));
        } else {
            ResponseStatus status = method.getAnnotation(ResponseStatus.class);
            responses.addAPIResponse(
                    status == null ? "200" : Integer.toString(status.value()), answer("Done", type, schemas));
        }
        ApiDescription.PROBLEMS.forEach(problem ->
                responses.addAPIResponse(problem.status(), createAPIResponse().ref(problem.name())));
        return responses;
    }

    private APIResponse answer(String description, JavaType type, Schemas schemas) {
        Produces produces = method.getAnnotation(Produces.class);
        List<String> types = produces == null ? List.of(MediaType.APPLICATION_JSON) : List.of(produces.value());
        // OpenAPI 3.1 has no way to describe the items of a stream.
        return createAPIResponse()
                .description(description)
                .content(content(types, type.isTypeOrSubTypeOf(Multi.class) ? null : schemas.of(type)));
    }

    static Content content(List<String> types, @Nullable Schema schema) {
        Content content = createContent();
        types.forEach(type -> content.addMediaType(type, createMediaType().schema(schema)));
        return content;
    }
}
