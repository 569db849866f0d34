package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A row of a table or an object in JSON, read field by field. Every refusal names the file and the line. */
public interface Values {
    /** Reads a nested object as a row: {"title": {"en": …}} has the field title_en, and a list is parted by commas. */
    static Values flattened(Origin origin, JsonNode object) {
        return JsonValues.flattened(origin, object, JsonValues.NO_ORDERS);
    }

    Origin origin();

    /** Whether it has such a column or key, even an empty one. */
    boolean has(Field field);

    /** Without surrounding space, and empty when the field is absent. */
    String text(Field field);

    Stamp stamp(Field field);

    BigDecimal number(Field field);

    default String requiredText(Field field) {
        String text = text(field);
        if (text.isEmpty()) {
            throw origin().refuse(field.name() + " is missing");
        }
        return text;
    }

    /** Whether the value is empty, or is one of the marks that programs write for that. */
    default boolean isAbsent(Field field) {
        return switch (text(field).toUpperCase(Locale.ROOT)) {
            case "", "-", "--", "–", "—", "NA", "N/A", "#N/A", "NAN", "NAT", "<NA>", "NULL", "NONE", "\\N" -> true;
            default -> false;
        };
    }

    default @Nullable BigDecimal optionalNumber(Field field) {
        return isAbsent(field) ? null : number(field);
    }
}
