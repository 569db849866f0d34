package dev.assay.platform.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jspecify.annotations.Nullable;

/**
 * The schemas of records as {@link Json} writes them. SmallRye's own know nothing of {@code @Nullable} or of trees, and
 * number records of the same name in an order that differs from service to service.
 */
final class Schemas {
    private final Map<String, Schema> named = new TreeMap<>();

    Map<String, Schema> components() {
        return named;
    }

    static Schema simple(SchemaType type) {
        return createSchema().addType(type);
    }

    Schema of(Type type) {
        return of(Json.MAPPER.constructType(type));
    }

    private Schema of(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (raw.isRecord() || raw.isEnum()) {
            return reference(type);
        }
        if (type.isMapLikeType()) {
            return simple(SchemaType.OBJECT).additionalPropertiesSchema(of(type.getContentType()));
        }
        if (type.isContainerType()) {
            return simple(SchemaType.ARRAY).items(of(type.getContentType()));
        }
        if (List.of(int.class, Integer.class, long.class, Long.class).contains(raw)) {
            return simple(SchemaType.INTEGER).format(raw == int.class || raw == Integer.class ? "int32" : "int64");
        }
        if (raw == double.class || Number.class.isAssignableFrom(raw)) {
            return simple(SchemaType.NUMBER);
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return simple(SchemaType.BOOLEAN);
        }
        if (raw == String.class
                || type.isTypeOrSubTypeOf(Temporal.class)
                || type.isTypeOrSubTypeOf(TemporalAmount.class)) {
            return simple(SchemaType.STRING)
                    .format(Map.of(Instant.class, "date-time", LocalDate.class, "date")
                            .get(raw));
        }
        return raw == ObjectNode.class ? simple(SchemaType.OBJECT) : createSchema();
    }

    private Schema reference(JavaType type) {
        String name = name(type);
        if (!named.containsKey(name)) {
            // Taken first, because a record may hold others of its own type.
            named.put(name, createSchema());
            named.put(name, type.isEnumType() ? words(type) : spellings(type));
        }
        return createSchema().ref("#/components/schemas/" + name);
    }

    /** Such as run.RunSummaryPage, or inference.MessageRole. Every service must come to the same name. */
    private static String name(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (!type.getBindings().isEmpty()) {
            return type.getBindings().getTypeParameters().stream()
                            .map(Schemas::name)
                            .collect(Collectors.joining())
                    + raw.getSimpleName();
        }
        return raw.getName().replaceFirst("^dev\\.assay\\.(contracts\\.)?", "").replace("$", "");
    }

    private static Schema words(JavaType type) {
        Schema schema = simple(SchemaType.STRING);
        for (Object constant : type.getRawClass().getEnumConstants()) {
            schema.addEnumeration(Json.tree(constant).asText());
        }
        return schema;
    }

    /** A record may be written as some other value, or read from a short form too. */
    private Schema spellings(JavaType type) {
        List<Method> methods = List.of(type.getRawClass().getDeclaredMethods());
        Optional<Method> value = methods.stream()
                .filter(method -> method.isAnnotationPresent(JsonValue.class))
                .findFirst();
        if (value.isPresent()) {
            return of(value.get().getGenericReturnType());
        }
        Schema fields = fields(type);
        return methods.stream()
                .filter(method -> method.isAnnotationPresent(JsonCreator.class) && method.getParameterCount() == 1)
                .findFirst()
                .map(creator -> createSchema()
                        .addAnyOf(of(creator.getGenericParameterTypes()[0]))
                        .addAnyOf(fields))
                .orElse(fields);
    }

    private Schema fields(JavaType type) {
        Schema object = simple(SchemaType.OBJECT);
        for (RecordComponent component : type.getRawClass().getRecordComponents()) {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            String name = renamed == null ? component.getName() : renamed.value();
            Schema field =
                    of(Json.MAPPER.getTypeFactory().resolveMemberType(component.getGenericType(), type.getBindings()));
            if (component.getAnnotatedType() instanceof AnnotatedParameterizedType container
                    && Arrays.stream(container.getAnnotatedActualTypeArguments())
                            .anyMatch(Schemas::isNullable)) {
                allowNullContent(field);
            }
            boolean optional = isNullable(component.getAnnotatedType());
            boolean writesNull = Stream.<AnnotatedElement>of(component.getAccessor(), type.getRawClass())
                    .map(place -> place.getAnnotation(JsonInclude.class))
                    .anyMatch(include -> include != null && include.value() == JsonInclude.Include.ALWAYS);
            object.addProperty(name, optional && writesNull ? orNull(field) : field);
            if (!optional) {
                object.addRequired(name);
            }
        }
        return object;
    }

    private static void allowNullContent(Schema container) {
        if (container.getItems() != null) {
            container.items(orNull(container.getItems()));
        } else if (container.getAdditionalPropertiesSchema() != null) {
            container.additionalPropertiesSchema(orNull(container.getAdditionalPropertiesSchema()));
        }
    }

    private static boolean isNullable(AnnotatedElement type) {
        return type.isAnnotationPresent(Nullable.class);
    }

    private static Schema orNull(Schema schema) {
        return createSchema().addAnyOf(schema).addAnyOf(simple(SchemaType.NULL));
    }
}
