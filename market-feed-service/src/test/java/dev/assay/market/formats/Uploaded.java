package dev.assay.market.formats;

import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Files as an import gets them. */
record Uploaded(Path folder) {
    /** Noon in New York, on a Monday. */
    static final Instant NOW = Instant.parse("2026-06-01T16:00:00Z");

    InputFile file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    InputFile file(String name, byte[] content) {
        return file(name, content, null);
    }

    InputFile file(String name, byte[] content, Charset encoding) {
        try {
            return new InputFile(name, Files.write(Files.createTempFile(folder, "upload", ""), content), encoding);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Bar> bars(PriceFiles reader, InputFile file) {
        List<Bar> bars = new ArrayList<>();
        reader.read(file, read -> bars.add(read.bar()));
        return bars;
    }

    static List<Bar> bars(InputFile file) {
        return bars(new PriceFiles(ImportOptions.read(null, null, null, null), NOW), file);
    }
}
