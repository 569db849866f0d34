package dev.assay.contracts.source;

import java.time.Instant;

/**
 * A version of a source, described.
 *
 * @param digest of its content; importing the same content again makes no new version
 * @param rows its bars, investors or dataset rows
 * @param summary for people, such as "300 bars of 10 symbols, 2025-08-06 to 2025-09-17"
 */
public record SourceInfo(
        SourceKind kind, String name, int version, String digest, long rows, String summary, Instant importedAt) {
    public SourceRef ref() {
        return new SourceRef(kind, name, version);
    }
}
