package dev.assay.platform.storage;

import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.vertx.core.buffer.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Texts that are stored as one {@code bytea}: a zstd frame of each one's length and UTF-8. PostgreSQL's own compression
 * is slower, and looks too short a way back to find what prompts share. In SQL, {@code page_of} writes the same format.
 */
public final class Pages {
    private Pages() {}

    public static Buffer pack(List<String> texts) {
        List<byte[]> encoded = texts.stream()
                .map(text -> text.getBytes(StandardCharsets.UTF_8))
                .toList();
        ByteBuffer plain = ByteBuffer.allocate(Math.toIntExact(encoded.stream()
                .mapToLong(bytes -> (long) Integer.BYTES + bytes.length)
                .sum()));
        encoded.forEach(bytes -> plain.putInt(bytes.length).put(bytes));
        ZstdCompressor zstd = new ZstdCompressor();
        byte[] frame = new byte[zstd.maxCompressedLength(plain.limit())];
        int length = zstd.compress(plain.array(), 0, plain.limit(), frame, 0, frame.length);
        return Buffer.buffer(length).appendBytes(frame, 0, length);
    }

    public static List<String> unpack(Buffer page) {
        byte[] frame = page.getBytes();
        byte[] plain = new byte[Math.toIntExact(ZstdDecompressor.getDecompressedSize(frame, 0, frame.length))];
        new ZstdDecompressor().decompress(frame, 0, frame.length, plain, 0, plain.length);
        List<String> texts = new ArrayList<>();
        for (ByteBuffer rest = ByteBuffer.wrap(plain); rest.hasRemaining(); ) {
            int length = rest.getInt();
            texts.add(new String(plain, rest.position(), length, StandardCharsets.UTF_8));
            rest.position(rest.position() + length);
        }
        return texts;
    }
}
