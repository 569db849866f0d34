package dev.assay.platform.messaging;

import dev.assay.contracts.BadInput;
import java.io.UncheckedIOException;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tells a fault in the data, which will happen again, from an outage, which will pass. */
public final class Faults {
    private static final int MAX_CAUSE_CHARS = 2000;

    private Faults() {}

    /** Only known kinds count. Mistaking an outage for bad data would lose work; the reverse only delays it. */
    public static boolean isInData(Throwable failure) {
        return failure instanceof IllegalArgumentException
                || failure instanceof NullPointerException
                || failure instanceof ClassCastException
                || failure instanceof IndexOutOfBoundsException
                || failure instanceof ArithmeticException
                || failure instanceof NoSuchElementException;
    }

    /** Gives what a suite's code returns or, if it throws for any reason but a source's outage, what follows from that. */
    public static <T> T orElse(Supplier<T> suiteCode, Function<String, T> fromCause) {
        try {
            return suiteCode.get();
        } catch (UncheckedIOException outage) {
            throw outage;
        } catch (RuntimeException fault) {
            return fromCause.apply(describe(fault));
        }
    }

    private static String describe(Throwable failure) {
        String text = failure instanceof BadInput ? String.valueOf(failure.getMessage()) : failure.toString();
        return text.substring(0, Math.min(text.length(), MAX_CAUSE_CHARS)).replaceAll("\\p{Cntrl}+", " ");
    }
}
