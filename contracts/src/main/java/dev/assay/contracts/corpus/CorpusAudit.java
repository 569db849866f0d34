package dev.assay.contracts.corpus;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a corpus holds, or how one of its items came about.
 *
 * @param example the id of an item to trace; absent in a trace
 */
public record CorpusAudit(
        String corpus,
        List<AuditSection> sections,
        @Nullable String example) {}
