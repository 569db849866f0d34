package dev.assay.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Published data that the repository may not hold. */
public final class ReferenceData {
    private ReferenceData() {}

    /** A file or folder of the reference data. Skips the calling test if it is not there. */
    public static Path path(String first, String... more) {
        Path path = Repository.root()
                .resolve(System.getenv().getOrDefault("ASSAY_REFERENCE_DATA", "../shared/data"))
                .resolve(Path.of(first, more))
                .normalize();
        Assumptions.assumeTrue(Files.exists(path), "no reference data at " + path + "; set ASSAY_REFERENCE_DATA");
        return path;
    }
}
