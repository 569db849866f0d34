package dev.assay.contracts;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.lang.reflect.RecordComponent;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads what people write: specs, models files, options. Every mistake is one line that says where it is. */
public final class Documents {
    private static final ObjectMapper STRICT = Json.MAPPER
            .copy()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT);

    private Documents() {}

    /** Parses YAML, with its anchors and merges, or JSON. {@code what} names the document in errors. */
    public static JsonNode parse(String text, String what) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        options.setNestingDepthLimit((int) Limit.NESTING.value());
        options.setCodePointLimit((int) Limit.BODY.value());
        DumperOptions unused = new DumperOptions();
        Yaml yaml = new Yaml(new SafeConstructor(options), new Representer(unused), unused, options, new Scalars());
        // JSON may be indented with tabs, which YAML forbids; it holds no tab anywhere else.
        String source = text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text;
        try {
            if (yaml.load(source) instanceof Map<?, ?> mapping) {
                DocumentBounds.check(mapping, what);
                return Json.tree(mapping);
            }
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark().getLine() + 1;
            // The cause quotes the text around the mistake, which may be a secret.
            throw new BadInput(what + ", line " + line + ": " + oneLine(e.getProblem()));
        } catch (BadInput e) {
            throw e;
        } catch (YAMLException | IllegalArgumentException | ClassCastException e) {
            if (oneLine(e.getMessage()).startsWith("Nesting Depth exceeded")) {
                throw DocumentBounds.tooDeep(what);
            }
            throw new BadInput(what + " is not valid YAML: " + oneLine(e.getMessage()), e);
        }
        throw new BadInput(what + " must be a mapping of keys to values");
    }

    /** Maps a tree to a record, refusing unknown keys. {@code where} is the tree's place, such as "generate". */
    public static <T> T read(JsonNode tree, Class<T> type, String where) {
        try {
            return STRICT.treeToValue(tree, type);
        } catch (JsonMappingException e) {
            throw explain(e, tree, where);
        } catch (JsonProcessingException e) {
            throw new BadInput(where + ": " + oneLine(e.getOriginalMessage()), e);
        }
    }

    private static BadInput explain(JsonMappingException e, JsonNode tree, String where) {
        List<JsonMappingException.Reference> path = e.getPath();
        String place = place(where, path);
        if (e instanceof UnrecognizedPropertyException unknown) {
            List<String> known =
                    unknown.getKnownPropertyIds().stream().map(Object::toString).toList();
            return at(
                    place(where, path.subList(0, path.size() - 1)),
                    BadInput.unknown("key", unknown.getPropertyName(), known));
        }
        if (e.getCause() instanceof BadInput refused) {
            return at(place, refused);
        }
        if (e instanceof InvalidFormatException format && format.getTargetType().isEnum()) {
            List<String> valid = Arrays.stream(format.getTargetType().getEnumConstants())
                    .map(constant -> Json.tree(constant).asText())
                    .toList();
            return at(place, BadInput.unknown("value", String.valueOf(format.getValue()), valid));
        }
        if (e instanceof InvalidNullException || e.getOriginalMessage().startsWith("Missing required")) {
            return misspeltKey(tree, path, where).orElse(new BadInput(place + " is missing", e));
        }
        if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return new BadInput(place + " must be " + kind(mismatch.getTargetType()), e);
        }
        return new BadInput(place + ": " + oneLine(e.getOriginalMessage()), e);
    }

    /** Jackson reports a required key as missing before it sees that the key is there, misspelt. */
    private static Optional<BadInput> misspeltKey(
            JsonNode tree, List<JsonMappingException.Reference> path, String where) {
        if (path.isEmpty() || !(path.get(path.size() - 1).getFrom() instanceof Class<?> type) || !type.isRecord()) {
            return Optional.empty();
        }
        List<JsonMappingException.Reference> parent = path.subList(0, path.size() - 1);
        JsonNode mapping = tree;
        for (JsonMappingException.Reference step : parent) {
            mapping = step.getFieldName() == null ? mapping.path(step.getIndex()) : mapping.path(step.getFieldName());
        }
        List<String> known = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        return mapping.properties().stream()
                .map(Map.Entry::getKey)
                .filter(key -> !known.contains(key))
                .findFirst()
                .map(key -> at(place(where, parent), BadInput.unknown("key", key, known)));
    }

    private static BadInput at(String place, BadInput refused) {
        return new BadInput(place + ": " + refused.getMessage(), refused);
    }

    private static String place(String where, List<JsonMappingException.Reference> path) {
        return where
                + path.stream()
                        .map(step ->
                                step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                        .collect(Collectors.joining());
    }

    private static String kind(Class<?> type) {
        if (List.of(Integer.class, int.class, Long.class, long.class).contains(type)) {
            return "a whole number";
        }
        if (type == double.class || Number.class.isAssignableFrom(type)) {
            return "a number";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type == LocalDate.class) {
            return "a date such as 2025-08-15";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return type == String.class || type.isEnum() ? "text" : "a mapping of keys to values";
    }

    private static String oneLine(@Nullable String message) {
        return String.valueOf(message).strip().replaceAll("\\s*\\R\\s*", " ");
    }

    /** YAML 1.2's scalars. Under 1.1 the ticker ON would be true, 000001 would be 1, and a date would gain a time. */
    private static final class Scalars extends Resolver {
        @Override
        protected void addImplicitResolvers() {
            addImplicitResolver(Tag.BOOL, Pattern.compile("^(?:true|True|TRUE|false|False|FALSE)$"), "tTfF");
            addImplicitResolver(Tag.INT, Pattern.compile("^[-+]?(?:0|[1-9][0-9]*)$"), "-+0123456789");
            addImplicitResolver(
                    Tag.FLOAT,
                    Pattern.compile("^[-+]?(?:\\.[0-9]+|(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?$"),
                    "-+0123456789.");
            addImplicitResolver(Tag.MERGE, MERGE, "<");
            addImplicitResolver(Tag.NULL, NULL, "~nN\0");
            addImplicitResolver(Tag.NULL, EMPTY, null);
        }
    }
}
