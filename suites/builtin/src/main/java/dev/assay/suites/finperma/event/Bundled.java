package dev.assay.suites.finperma.event;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The data files that come with the suite. */
public final class Bundled {
    private Bundled() {}

    public static JsonNode read(String name) {
        try (InputStream in = Bundled.class.getResourceAsStream("/dev/assay/suites/finperma/" + name)) {
            return Documents.parse(
                    new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
