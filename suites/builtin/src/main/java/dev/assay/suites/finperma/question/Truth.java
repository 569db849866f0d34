package dev.assay.suites.finperma.question;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One investor's answer to a stem at a checkpoint.
 *
 * @param previous the answer before their latest event, for a stem about their state
 * @param rival an answer that is just as near, and so must not be an option
 */
public record Truth(
        Stem stem,
        String gold,
        @Nullable String previous,
        @Nullable String rival,
        List<Belief> beliefs) {}
