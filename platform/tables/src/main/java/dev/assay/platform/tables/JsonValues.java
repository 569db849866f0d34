package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A JSON object whose keys are matched as a table's headers are.
 *
 * @param orders gives those that a field's dates allow in the other rows
 */
record JsonValues(Origin origin, ObjectNode object, Function<Field, Set<Dates.Order>> orders) implements Values {
    /** For an object that stands alone. */
    static final Function<Field, Set<Dates.Order>> NO_ORDERS = field -> Set.of();

    static JsonValues flattened(Origin origin, JsonNode nested, Function<Field, Set<Dates.Order>> orders) {
        JsonValues flat = new JsonValues(origin, JsonNodeFactory.instance.objectNode(), orders);
        nested.properties().forEach(entry -> flat.add(entry.getKey(), entry.getValue()));
        return flat;
    }

    private void add(String key, JsonNode value) {
        if (value.isObject()) {
            value.properties().forEach(entry -> add(key + "_" + entry.getKey(), entry.getValue()));
        } else if (object.has(key)) {
            throw origin.refuse(Origin.quote(key) + " is given twice");
        } else if (value.isArray() && value.valueStream().allMatch(JsonNode::isValueNode)) {
            object.put(key, value.valueStream().map(each -> each.asText("")).collect(Collectors.joining(", ")));
        } else {
            object.set(key, value);
        }
    }

    @Override
    public boolean has(Field field) {
        return !find(field).isMissingNode();
    }

    @Override
    public String text(Field field) {
        JsonNode value = find(field);
        if (value.isContainerNode()) {
            throw origin.refuse(field.name() + " must be one value, not " + Origin.quote(value.toString()));
        }
        return value.isNull() ? "" : Texts.storable(origin, field.name(), Texts.strip(value.asText()));
    }

    @Override
    public Stamp stamp(Field field) {
        return Dates.NOTATION.read(origin, field.name(), requiredText(field), () -> orders.apply(field));
    }

    @Override
    public BigDecimal number(Field field) {
        String text = requiredText(field);
        return Numbers.NOTATION.read(
                origin, field.name(), text, () -> text.contains(",") ? Set.of() : Set.of(Numbers.Mark.POINT));
    }

    private JsonNode find(Field field) {
        if (object.has(field.name())) {
            return object.path(field.name());
        }
        List<String> keys = object.properties().stream().map(Map.Entry::getKey).toList();
        List<Integer> found = field.findIn(keys);
        return object.path(found.isEmpty() ? field.name() : keys.get(found.get(0)));
    }
}
