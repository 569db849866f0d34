package dev.assay.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Whole folders. */
public final class Folders {
    private Folders() {}

    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** Fills a missing folder under another name and then renames it, so that a crash leaves none half made. */
    public static Path makeOnce(Path folder, Filler filler) throws IOException {
        if (!Files.exists(folder)) {
            Path draft = folder.resolveSibling(folder.getFileName() + ".draft");
            delete(draft);
            filler.fill(Files.createDirectories(draft));
            Files.move(draft, folder);
        }
        return folder;
    }

    public interface Filler {
        void fill(Path folder) throws IOException;
    }
}
