package dev.assay.suites.finperma.quality;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one session came about, for the screen and the audit.
 *
 * @param topic the same for sessions of different investors that have the same agenda; null for small talk
 * @param narrated whether a model's words were kept
 * @param rejections for each rejected attempt, its reasons
 */
public record Minutes(@Nullable String topic, boolean narrated, List<List<Fault.Reason>> rejections) {
    public static final String BLOCK = "minutes";
}
