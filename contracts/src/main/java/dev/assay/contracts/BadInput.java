package dev.assay.contracts;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Something that a user gave is wrong. The message is one line that names the cause. */
public class BadInput extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }

    /** Refuses a name that is not among the valid ones, and offers the nearest. */
    public static BadInput unknown(String what, String name, Collection<String> valid) {
        String advice = Spelling.nearest(name, valid)
                .map(nearest -> "did you mean '" + nearest + "'?")
                .orElse("there are none");
        return new BadInput("unknown " + what + " '" + name + "'; " + advice);
    }

    public static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new BadInput(message);
        }
    }

    public static void requireWithin(String field, @Nullable Number value, Number least, Number most) {
        if (value != null
                && !(value.doubleValue() >= least.doubleValue() && value.doubleValue() <= most.doubleValue())) {
            throw new BadInput(field + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    public static void requireAtLeast(String field, @Nullable Number value, long least) {
        if (value != null && !(value.doubleValue() >= least)) {
            throw new BadInput(field + " must be at least " + least + ", not " + value);
        }
    }
}
