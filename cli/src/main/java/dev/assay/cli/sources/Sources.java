package dev.assay.cli.sources;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.ProgressBar;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.Names;
import dev.assay.contracts.Urls;
import dev.assay.contracts.run.Progress;
import dev.assay.contracts.source.SourceKind;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The API's sources. */
public record Sources(Terminal terminal, Api api) {
    private static final long MEGABYTE = 1_000_000;

    /** {@code parts} gives the files and folders for each name of a part. */
    public Response upload(SourceKind kind, String name, Map<String, List<Path>> parts, String query)
            throws IOException {
        return upload(kind.path() + "/" + Urls.encode(Names.require("name", name)) + query, parts);
    }

    public Response upload(String route, Map<String, List<Path>> parts) throws IOException {
        ProgressBar bar = new ProgressBar(terminal, Instant::now);
        Multipart form = new Multipart(
                (sent, total) -> bar.update("uploading", new Progress("MB", sent / MEGABYTE, total / MEGABYTE)));
        for (Map.Entry<String, List<Path>> part : parts.entrySet()) {
            for (Path path : part.getValue()) {
                for (Path file : UserFiles.expand(path)) {
                    form.add(part.getKey(), file);
                }
            }
        }
        return api.post(route, form.contentType(), form.body());
    }
}
