package dev.assay.platform.source;

import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.Origin;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads query parameters. Left to the framework, a malformed one would be a 404 without a cause. */
public final class QueryParameters {
    private QueryParameters() {}

    public static @Nullable Long number(String name, @Nullable String text, long least) {
        Long number = parse(name, text, "a whole number", Long::valueOf);
        BadInput.requireAtLeast(name, number, least);
        return number;
    }

    /** An empty one counts as not given. */
    public static @Nullable String text(@Nullable String text) {
        return text == null || text.isEmpty() ? null : text;
    }

    public static @Nullable ZoneId zone(@Nullable String text) {
        return parse("zone", text, "a time zone such as UTC or Asia/Shanghai", ZoneId::of);
    }

    /** How many to skip. */
    public static long offset(@Nullable String after) {
        return Objects.requireNonNullElse(number("after", after, 0), 0L);
    }

    /** A page holds what was asked for, but never more than {@code most}, which is also the default. */
    public static int limit(@Nullable String limit, int most) {
        Long asked = number("limit", limit, 1);
        return asked == null ? most : (int) Math.min(asked, most);
    }

    public static <T> @Nullable T parse(
            String name, @Nullable String text, String expected, Function<String, T> parser) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new BadInput(name + " must be " + expected + ", not " + Origin.quote(text), e);
        }
    }
}
