package dev.assay.run.access;

import dev.assay.contracts.Page;
import dev.assay.contracts.access.AuditEntry;
import dev.assay.contracts.access.Role;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.source.QueryParameters;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/audit")
@Allowed(Role.ADMIN)
public class AuditResource {
    private static final int LARGEST_PAGE = 500;

    private final AuditRecord record;

    AuditResource(AuditRecord record) {
        this.record = record;
    }

    @GET
    @Operation(summary = "List who asked for which change, newest first")
    public Uni<Page<AuditEntry>> changes(
            @RestQuery @Nullable String who,
            @RestQuery @Nullable String about,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return record.page(
                who, about, QueryParameters.number("after", after, 0), QueryParameters.limit(limit, LARGEST_PAGE));
    }
}
