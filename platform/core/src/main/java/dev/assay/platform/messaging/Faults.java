package dev.assay.platform.messaging;

import dev.assay.contracts.BadInput;
import io.smallrye.mutiny.Uni;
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
                || failure instanceof NoSuchElementException
                || (failure instanceof Error && !(failure instanceof OutOfMemoryError));
    }

    /** Gives what a suite's code returns or, if it throws for any reason but a source's outage, what follows from that. */
    public static <T> T orElse(Supplier<T> suiteCode, Function<String, T> fromCause) {
        try {
            return suiteCode.get();
        } catch (UncheckedIOException outage) {
            throw outage;
        } catch (RuntimeException | Error fault) {
            return fromCause.apply(describe(fault));
        }
    }

    /** For code that reaches no server, among steps that do: whatever it throws is in the data. */
    public static <T> T inData(Supplier<T> suiteCode) {
        return orElse(suiteCode, cause -> {
            throw new BadInput(cause);
        });
    }

    /** Tries again after a fault in the data, since one that came of a race between transactions is then gone. */
    public static <T> Uni<T> confirmed(Uni<T> transaction) {
        return transaction.onFailure(Faults::isInData).retry().atMost(2);
    }

    /** One line of bounded length, fit to be stored as a cause. */
    public static String describe(Throwable failure) {
        String text = failure instanceof BadInput ? String.valueOf(failure.getMessage()) : failure.toString();
        return text.substring(0, Math.min(text.length(), MAX_CAUSE_CHARS)).replaceAll("\\p{Cntrl}+", " ");
    }
}
