package dev.assay.platform.source;

import dev.assay.contracts.BadInput;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The query of a source's deletion. */
public class VersionsToDelete {
    @RestQuery
    public @Nullable String version;

    @Context
    public @Nullable UriInfo uri;

    /** Null for every version, which an empty or misspelt parameter must not be taken to ask for. */
    @Nullable
    Long one() {
        Long number = QueryParameters.number("version", version, 1);
        if (number == null && uri != null && !uri.getQueryParameters().isEmpty()) {
            throw new BadInput("give ?version=N to delete one version, or no query to delete them all");
        }
        return number;
    }
}
