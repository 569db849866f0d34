package dev.assay.contracts;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Puts values into URLs. */
public final class Urls {
    private Urls() {}

    /** For one segment of a path, or one value in a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** A further parameter of a query, or nothing if it has no value. */
    public static String parameter(String name, @Nullable Object value) {
        return value == null ? "" : "&" + name + "=" + encode(value.toString());
    }
}
