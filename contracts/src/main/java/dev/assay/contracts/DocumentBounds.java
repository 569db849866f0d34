package dev.assay.contracts;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses a parsed document that could not be held or stored. Aliases can make a short one endless, or vast. */
final class DocumentBounds {
    private static final int MOST_VALUES = 1_000_000;

    private final String what;
    private final long deepest = Limit.NESTING.value();
    private int values;

    private DocumentBounds(String what) {
        this.what = what;
    }

    static void check(Map<?, ?> document, String what) {
        new DocumentBounds(what).visit(document, 1);
    }

    static BadInput tooDeep(String what) {
        return new BadInput(what + " is nested deeper than " + Limit.NESTING.stated("levels"));
    }

    private void visit(@Nullable Object value, int depth) {
        if (++values > MOST_VALUES) {
            throw new BadInput(what + " holds more than " + MOST_VALUES + " values");
        }
        if (value instanceof Map<?, ?> mapping) {
            visitAll(mapping.keySet(), depth);
            visitAll(mapping.values(), depth);
        } else if (value instanceof Collection<?> list) {
            visitAll(list, depth);
        } else if (value instanceof Object[] pair) {
            visitAll(Arrays.asList(pair), depth);
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            throw new BadInput(what + " holds a number that is too large");
        } else if (value instanceof String text && text.codePoints().anyMatch(DocumentBounds::isUnstorable)) {
            throw new BadInput(what + " holds a NUL character, or half of a surrogate pair");
        }
    }

    private void visitAll(Collection<?> children, int depth) {
        if (depth > deepest) {
            throw tooDeep(what);
        }
        children.forEach(child -> visit(child, depth + 1));
    }

    private static boolean isUnstorable(int codePoint) {
        return codePoint == 0 || Character.getType(codePoint) == Character.SURROGATE;
    }
}
