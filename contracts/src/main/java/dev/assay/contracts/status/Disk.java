package dev.assay.contracts.status;

import java.nio.file.Path;
import java.util.Optional;

/** The disk of a local home. Its servers fail in many ways when it is full, and few of them say so. */
public record Disk(Path home) {
    /** The system property that gives a local stack's services their home. */
    public static final String HOME = "assay.local.home";

    /** The one that gives them, as a JSON list, the command that starts the home's dead servers again. */
    public static final String RESTART = "assay.local.restart";

    /** PostgreSQL takes its log 16 MiB at a time. */
    private static final long LEAST_FREE = 32L << 20;

    /** That of this process, if it is a local stack's services. */
    public static Optional<Disk> own() {
        return Optional.ofNullable(System.getProperty(HOME)).map(Path::of).map(Disk::new);
    }

    /** Empty while there is room. */
    public Optional<String> trouble() {
        return home.toFile().exists() && home.toFile().getUsableSpace() < LEAST_FREE
                ? Optional.of("the disk that holds " + home + " is full; make room on it")
                : Optional.empty();
    }
}
