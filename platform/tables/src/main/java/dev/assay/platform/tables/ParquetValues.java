package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.SpeltNumber;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.UUID;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.Type;

/** One Parquet row's values as JSON. Dates and times become ISO text, and a NaN, which marks a gap, becomes null. */
record ParquetValues(Origin origin) {
    ObjectNode object(Group group) {
        ObjectNode object = Json.object();
        GroupType type = group.getType();
        for (int field = 0; field < type.getFieldCount(); field++) {
            object.set(type.getFieldName(field), field(group, field));
        }
        return object;
    }

    private JsonNode field(Group group, int field) {
        if (!group.getType().getType(field).isRepetition(Type.Repetition.REPEATED)) {
            return group.getFieldRepetitionCount(field) == 0 ? NullNode.getInstance() : value(group, field, 0);
        }
        ArrayNode list = Json.MAPPER.createArrayNode();
        for (int at = 0; at < group.getFieldRepetitionCount(field); at++) {
            list.add(value(group, field, at));
        }
        return list;
    }

    private JsonNode value(Group group, int field, int at) {
        Type type = group.getType().getType(field);
        if (!type.isPrimitive()) {
            return nested(group.getGroup(field, at), type.getLogicalTypeAnnotation());
        }
        return switch (type.asPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> BooleanNode.valueOf(group.getBoolean(field, at));
            case FLOAT -> real(Float.toString(group.getFloat(field, at)));
            case DOUBLE -> real(Double.toString(group.getDouble(field, at)));
            case INT32 ->
                whole(
                        type,
                        isUnsigned(type)
                                ? Integer.toUnsignedLong(group.getInteger(field, at))
                                : group.getInteger(field, at));
            case INT64 -> whole(type, group.getLong(field, at));
            case INT96 -> julian(group.getInt96(field, at).toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                bytes(type, group.getBinary(field, at).getBytes());
        };
    }

    private JsonNode nested(Group group, LogicalTypeAnnotation meaning) {
        if (meaning instanceof MapLogicalTypeAnnotation) {
            ObjectNode map = Json.object();
            for (int at = 0; at < group.getFieldRepetitionCount(0); at++) {
                map.set(field(group.getGroup(0, at), 0).asText(), field(group.getGroup(0, at), 1));
            }
            return map;
        }
        if (!(meaning instanceof ListLogicalTypeAnnotation)) {
            return object(group);
        }
        // Older writers repeat the element itself, and newer ones a group that holds it.
        Type repeated = group.getType().getType(0);
        boolean wrapped = !repeated.isPrimitive()
                && repeated.asGroupType().getFieldCount() == 1
                && !repeated.getName().matches("array|.*_tuple");
        return Json.MAPPER
                .createArrayNode()
                .addAll(field(group, 0)
                        .valueStream()
                        .map(element -> wrapped ? element.iterator().next() : element)
                        .toList());
    }

    private static JsonNode whole(Type type, long value) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return new SpeltNumber(BigDecimal.valueOf(value, decimal.getScale()).toPlainString());
        }
        if (meaning instanceof DateLogicalTypeAnnotation) {
            return TextNode.valueOf(LocalDate.ofEpochDay(value).toString());
        }
        if (meaning instanceof TimeLogicalTypeAnnotation time) {
            return TextNode.valueOf(
                    LocalTime.MIDNIGHT.plus(span(value, time.getUnit())).toString());
        }
        if (meaning instanceof TimestampLogicalTypeAnnotation stamp) {
            String text = Instant.EPOCH.plus(span(value, stamp.getUnit())).toString();
            return TextNode.valueOf(stamp.isAdjustedToUTC() ? text : text.replace("Z", ""));
        }
        return new SpeltNumber(isUnsigned(type) ? Long.toUnsignedString(value) : Long.toString(value));
    }

    private JsonNode bytes(Type type, byte[] bytes) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return new SpeltNumber(new BigDecimal(new BigInteger(bytes), decimal.getScale()).toPlainString());
        }
        if (meaning instanceof UUIDLogicalTypeAnnotation) {
            return TextNode.valueOf(new UUID(buffer.getLong(), buffer.getLong()).toString());
        }
        if (meaning instanceof Float16LogicalTypeAnnotation) {
            throw origin.refuse("the column '" + type.getName() + "' holds 16-bit floats; write it with wider ones");
        }
        try {
            return TextNode.valueOf(
                    StandardCharsets.UTF_8.newDecoder().decode(buffer).toString());
        } catch (CharacterCodingException e) {
            throw origin.refuse("the column '" + type.getName() + "' holds bytes that are not text; remove it");
        }
    }

    private static JsonNode real(String text) {
        if (text.equals("NaN")) {
            return NullNode.getInstance();
        }
        if (text.endsWith("Infinity")) {
            return TextNode.valueOf(text);
        }
        return new SpeltNumber(
                text.contains("E") ? new BigDecimal(text).stripTrailingZeros().toPlainString() : text);
    }

    /** The timestamps of Spark and Hive: nanoseconds of the day, and then the Julian day. */
    private static JsonNode julian(ByteBuffer bytes) {
        LocalTime time = LocalTime.ofNanoOfDay(bytes.getLong());
        return TextNode.valueOf(LocalDate.EPOCH
                .with(JulianFields.JULIAN_DAY, bytes.getInt())
                .atTime(time)
                .toString());
    }

    private static Duration span(long count, LogicalTypeAnnotation.TimeUnit unit) {
        return Duration.of(count, ChronoUnit.valueOf(unit.name()));
    }

    private static boolean isUnsigned(Type type) {
        return type.getLogicalTypeAnnotation() instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
    }
}
