package dev.assay.platform.source;

import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.InputFile;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.multipart.FileUpload;

/** The files of an import's request, which the server has put on disk. */
public final class Uploads {
    private static final String FILE = "file";

    private final List<FileUpload> parts;

    /** Refuses a part with any other name than {@code file} and the optional ones, which would go unread. */
    public Uploads(List<FileUpload> parts, String... optional) {
        List<String> known = Stream.concat(Stream.of(FILE), Stream.of(optional)).toList();
        for (FileUpload part : parts) {
            if (!known.contains(part.name())) {
                throw BadInput.unknown("part", part.name(), known);
            }
        }
        this.parts = parts;
        if (files().isEmpty()) {
            throw new BadInput("no file was sent; send each as a multipart part named 'file', with its file name");
        }
    }

    public List<InputFile> files() {
        return named(FILE);
    }

    public List<InputFile> named(String name) {
        return parts.stream()
                .filter(part -> part.name().equals(name))
                .map(part -> new InputFile(Objects.requireNonNullElse(part.fileName(), name), part.uploadedFile()))
                .toList();
    }
}
