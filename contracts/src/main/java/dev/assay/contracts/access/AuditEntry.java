package dev.assay.contracts.access;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change that someone asked for. It is sent before the work begins, and again with its outcome.
 *
 * @param path under {@code /api/v1}, with its query
 * @param status the HTTP status of the answer; absent while the work goes on, or if it was cut off
 * @param target the id, hash or name of what was made or changed, where the answer gives one
 */
public record AuditEntry(
        String id,
        Instant at,
        String who,
        Role role,
        String method,
        String path,
        @Nullable Integer status,
        @Nullable String target) {

    public AuditEntry ended(int endStatus, @Nullable String endTarget) {
        return new AuditEntry(id, at, who, role, method, path, endStatus, endTarget);
    }
}
