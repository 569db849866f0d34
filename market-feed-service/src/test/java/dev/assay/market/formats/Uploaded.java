package dev.assay.market.formats;

import dev.assay.contracts.source.Bar;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Files as an import gets them. */
record Uploaded(Path folder) {
    InputFile file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    InputFile file(String name, byte[] content) {
        try {
            return new InputFile(name, Files.write(Files.createTempFile(folder, "upload", ""), content));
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
        return bars(new PriceFiles(ImportOptions.read(null, null, null, null)), file);
    }
}
