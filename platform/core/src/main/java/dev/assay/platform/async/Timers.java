package dev.assay.platform.async;

import java.time.Duration;
import org.eclipse.microprofile.config.ConfigProvider;

/** The waits that an operator can set. */
public final class Timers {
    private Timers() {}

    /** How long a request goes unanswered before it is sent again. */
    public static Duration resend() {
        return setting("assay.timers.resend");
    }

    /** No job waits longer than this between its turns. */
    static Duration longestPeriod() {
        return setting("assay.timers.longest-period");
    }

    private static Duration setting(String name) {
        return ConfigProvider.getConfig().getValue(name, Duration.class);
    }
}
