package dev.assay.cli.api;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.util.function.Supplier;

/**
 * A document of the API, kept as it came so that --json can print it.
 *
 * @param replayed whether it gives a run that an earlier command started
 */
public record Response(int status, String body, boolean replayed) {
    public <T> T as(Class<T> type) throws IOException {
        return read(() -> Json.read(body, type));
    }

    public <T> T as(TypeReference<T> type) throws IOException {
        return read(() -> Json.read(body, type));
    }

    private static <T> T read(Supplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (IllegalArgumentException e) {
            throw new IOException("the server's answer is not what Assay's API gives: " + e.getMessage(), e);
        }
    }
}
