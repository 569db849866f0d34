package dev.assay.cli.sources;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A multipart/form-data body that reads its files as it is sent. */
final class Multipart {
    private final String boundary = UUID.randomUUID().toString();
    private final List<BodyPublisher> pieces = new ArrayList<>();
    private final AtomicLong sent = new AtomicLong();
    private final BiConsumer<Long, Long> progress;
    private long total;

    /** {@code progress} hears the bytes of the files that have been sent, and their total. */
    Multipart(BiConsumer<Long, Long> progress) {
        this.progress = progress;
    }

    void add(String part, Path file) throws IOException {
        String name = file.getFileName().toString().replaceAll("[\"\\\\\\p{Cc}]", "_");
        pieces.add(BodyPublishers.ofString("--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + part
                + "\"; filename=\"" + name + "\"\r\nContent-Type: application/octet-stream\r\n\r\n"));
        long size = Files.size(file);
        if (size > 0) {
            pieces.add(BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(() -> counting(file)), size));
        }
        pieces.add(BodyPublishers.ofString("\r\n"));
        total += size;
    }

    String contentType() {
        return "multipart/form-data; charset=UTF-8; boundary=" + boundary;
    }

    BodyPublisher body() {
        return BodyPublishers.concat(
                Stream.concat(pieces.stream(), Stream.of(BodyPublishers.ofString("--" + boundary + "--\r\n")))
                        .toArray(BodyPublisher[]::new));
    }

    private InputStream counting(Path file) {
        try {
            return new FilterInputStream(Files.newInputStream(file)) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int count = super.read(buffer, offset, length);
                    progress.accept(sent.addAndGet(Math.max(0, count)), total);
                    return count;
                }
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
