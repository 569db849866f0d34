package dev.assay.scoring.comparisons;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Comparison;
import dev.assay.contracts.comparison.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/comparisons")
@Produces(MediaType.APPLICATION_JSON)
public class ComparisonsResource {
    private static final int MOST_CHANGED = 500;

    private final Inquiries inquiries;

    ComparisonsResource(Inquiries inquiries) {
        this.inquiries = inquiries;
    }

    @GET
    @Operation(summary = "Compare two runs, subjects or variants, paired by item")
    public Uni<Comparison> compare(
            @RestQuery @DefaultValue("") String run,
            @RestQuery @DefaultValue("") String against,
            @RestQuery @Nullable String metric,
            @RestQuery @Nullable String scope,
            @RestQuery @DefaultValue("false") String commonItems,
            @RestQuery @DefaultValue("10") String changed) {
        if (run.isEmpty() || against.isEmpty()) {
            throw new BadInput("give both run and against");
        }
        if (!commonItems.matches("true|false")) {
            throw new BadInput("commonItems must be true or false, not '" + commonItems + "'");
        }
        if (!changed.matches("[0-9]{1,3}") || Integer.parseInt(changed) > MOST_CHANGED) {
            throw new BadInput("changed must be a whole number from 0 to " + MOST_CHANGED + ", not '" + changed + "'");
        }
        return inquiries.compare(
                run, against, Boolean.parseBoolean(commonItems), metric, Integer.parseInt(changed), Scope.parse(scope));
    }
}
