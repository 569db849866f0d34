package dev.assay.cli.export;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;

/** Lines set aside on disk, for output that cannot begin until all of them have come. */
public final class Spool implements Closeable {
    private final FileChannel file;
    private final Writer writer;

    public Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("assay-export", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        writer = Channels.newWriter(file, StandardCharsets.UTF_8);
    }

    public void add(String line) throws IOException {
        writer.write(line + "\n");
    }

    BufferedReader read() throws IOException {
        writer.flush();
        return new BufferedReader(Channels.newReader(file.position(0), StandardCharsets.UTF_8));
    }

    public void writeLines(Writer out) throws IOException {
        read().transferTo(out);
        out.flush();
    }

    /** Writes the lines with commas between them, as the elements of a JSON list. */
    public void writeJoined(String start, String end, Writer out) throws IOException {
        out.write(start);
        String separator = "";
        for (Iterator<String> lines = read().lines().iterator(); lines.hasNext(); separator = ",") {
            out.write(separator + lines.next());
        }
        out.write(end);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
