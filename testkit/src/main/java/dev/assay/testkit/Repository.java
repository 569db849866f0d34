package dev.assay.testkit;

import java.nio.file.Path;
import java.util.Objects;

/** The checkout under test. */
public final class Repository {
    private Repository() {}

    public static Path root() {
        return Path.of(Objects.requireNonNull(System.getProperty("assay.root"), "the property assay.root is not set"));
    }
}
