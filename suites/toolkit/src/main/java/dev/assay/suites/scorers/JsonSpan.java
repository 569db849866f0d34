package dev.assay.suites.scorers;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Thinking;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the JSON object in a reply that may have prose or a code fence around it. */
public final class JsonSpan {
    private static final ObjectReader LENIENT = Json.MAPPER
            .reader()
            .withFeatures(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS);

    /** Python's word for null, where it is a value. */
    private static final Pattern NONE = Pattern.compile("(?<=:\\s{0,4})None(?=\\s{0,4}[,}])");

    private JsonSpan() {}

    /** The entries of a text that is one list. */
    static Optional<List<JsonNode>> list(String text) {
        try {
            return Optional.of(LENIENT.readTree(NONE.matcher(text).replaceAll("null")))
                    .filter(JsonNode::isArray)
                    .map(list -> list.valueStream().toList());
        } catch (JsonProcessingException notJson) {
            return Optional.empty();
        }
    }

    /** Reads from the first opening brace to the last closing one, strictly. A repeated key's last value wins. */
    public static Optional<JsonNode> in(String whole) {
        String reply = Thinking.removedFrom(whole);
        int open = reply.indexOf('{');
        int close = reply.lastIndexOf('}');
        if (open < 0 || close < open) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.read(reply.substring(open, close + 1), JsonNode.class));
        } catch (IllegalArgumentException notJson) {
            return Optional.empty();
        }
    }
}
