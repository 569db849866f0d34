package dev.assay.run.datasets;

import dev.assay.contracts.Page;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.source.ReviewRow;
import dev.assay.platform.access.Allowed;
import dev.assay.platform.async.Workers;
import dev.assay.platform.openapi.MoreParts;
import dev.assay.platform.source.Uploads;
import dev.assay.run.datasets.preparation.Preparation;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/review-sheets")
public class ReviewSheetsResource {
    @POST
    @MoreParts({PreparationQuery.TERMS, PreparationQuery.REVIEWS})
    @Allowed(Role.VIEWER)
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(summary = "Take what a dataset's import takes, store nothing, and give the rows that await review")
    public Uni<Page<ReviewRow>> sheet(
            @BeanParam PreparationQuery query,
            @RestQuery @Nullable String encoding,
            @RestForm(FileUpload.ALL) List<FileUpload> parts) {
        Uploads uploads = new Uploads(parts, encoding, PreparationQuery.TERMS, PreparationQuery.REVIEWS);
        Preparation.Options options = query.with(uploads);
        return Workers.call(() -> new Page<>(
                new Preparation(options, rows -> DatasetFiles.read(uploads.files(), options.namedColumns(), rows))
                        .sheet(),
                null));
    }
}
