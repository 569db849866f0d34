package dev.assay.platform.telemetry;

import java.util.Map;
import org.jboss.logging.MDC;
import org.jspecify.annotations.Nullable;

/** Gives a line of the log the ids of what it is about, which JSON logs show as fields. */
public final class Logs {
    private Logs() {}

    /** {@code ids} are such as {@code run} and {@code trial}. */
    public static void about(Map<String, String> ids, Runnable logging) {
        ids.forEach(MDC::put);
        try {
            logging.run();
        } finally {
            ids.keySet().forEach(MDC::remove);
        }
    }

    /** Keeps untrusted text from forging a line. */
    public static String line(@Nullable String text) {
        return String.valueOf(text).replaceAll("\\p{Cc}+", " ");
    }
}
