package dev.assay.platform.engine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When a wait is over.
 *
 * @param until a time on the feed's clock
 * @param bars how many bars the feed had published, if another one also ends the wait
 */
public record Alarm(String feed, Instant until, @Nullable Long bars) {}
