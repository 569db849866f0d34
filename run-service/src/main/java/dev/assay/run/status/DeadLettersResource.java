package dev.assay.run.status;

import dev.assay.contracts.Page;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.status.DeadLetterInfo;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.source.QueryParameters;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** For admins, because a letter may hold any record, such as one of the audit. */
@Allowed(Role.ADMIN)
@Path("/api/v1/dead-letters")
@Produces(MediaType.APPLICATION_JSON)
public class DeadLettersResource {
    private static final int LARGEST_PAGE = 200;

    private final DeadLetters letters;

    DeadLettersResource(DeadLetters letters) {
        this.letters = letters;
    }

    @GET
    @Operation(summary = "List the records that could not be handled, oldest first")
    public Uni<Page<DeadLetterInfo>> listLetters(@RestQuery @Nullable String after, @RestQuery @Nullable String limit) {
        return letters.list(QueryParameters.offset(after), QueryParameters.limit(limit, LARGEST_PAGE));
    }

    @GET
    @Path("{letter}")
    @Operation(summary = "Give a dead letter with its record")
    public Uni<DeadLetterInfo> showLetter(@RestPath String letter) {
        return letters.show(letter);
    }

    @POST
    @Path("{letter}/replay")
    @Operation(summary = "Send a dead letter's record to its topic again")
    public Uni<DeadLetterInfo> replayLetter(@RestPath String letter) {
        return letters.replay(letter);
    }

    @DELETE
    @Path("{letter}")
    @Operation(summary = "Discard a dead letter")
    public Uni<DeadLetterInfo> discardLetter(@RestPath String letter) {
        return letters.discard(letter);
    }
}
