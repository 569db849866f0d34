package dev.assay.platform.tables;

import dev.assay.contracts.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Gives a file's encoding, and refuses what is not text in it. */
final class Encodings {
    /** The library's other guesses are mostly wrong: it takes a little Chinese for Russian. */
    private static final Set<String> TRUSTED = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030", "WINDOWS-1252");

    /** The library can be as slow as 7 MB a second. All the rest of a file is still checked against its answer. */
    private static final int SAMPLE_BYTES = 4 << 20;

    private static final String FIX =
            "name it with --encoding, such as utf-8, gbk, windows-1252 or utf-16le, or save the file as UTF-8";

    /** Stands for bytes that could not be decoded. Unlike U+FFFD, real text never holds it. */
    private static final char UNDECODED = '\uFFFF';

    private static final Map<String, String> BINARY = Map.of(
            "504b0304",
                    "a zip archive, or a workbook that is damaged or not xlsx; unpack it, or save it as xlsx or CSV",
            "d0cf11e0", "an Excel workbook in the old format, or with a password; save it as xlsx or CSV",
            "1f8b08", "compressed with gzip; unpack it",
            "50415231", "a Parquet file; save it as CSV or JSONL");

    private Encodings() {}

    static Charset of(String name, Path path, @Nullable Charset stated) throws IOException {
        byte[] start;
        try (InputStream bytes = Files.newInputStream(path)) {
            start = bytes.readNBytes(SAMPLE_BYTES);
        }
        refuseBinary(name, start);
        Charset charset = stated == null ? detect(name, start) : stated;
        requireText(name, path, charset);
        return charset;
    }

    private static Charset detect(String name, byte[] start) throws IOException {
        String found = UniversalDetector.detectCharset(new ByteArrayInputStream(start));
        // ASCII gets no name when it holds a control character.
        if (found == null || found.equals("US-ASCII")) {
            return StandardCharsets.UTF_8;
        }
        if (!TRUSTED.contains(found)) {
            throw new BadInput(name + ": the file's encoding is unclear; " + FIX);
        }
        return Charset.forName(found);
    }

    private static void refuseBinary(String name, byte[] start) {
        String first = HexFormat.of().formatHex(start, 0, Math.min(4, start.length));
        BINARY.forEach((signature, kind) -> {
            if (first.startsWith(signature)) {
                throw new BadInput(name + ": the file is " + kind);
            }
        });
    }

    private static void requireText(String name, Path path, Charset charset) throws IOException {
        try (Reader text = new InputStreamReader(
                Files.newInputStream(path),
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODED)))) {
            char[] buffer = new char[1 << 14];
            long line = 1;
            char previous = ' ';
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    char character = buffer[i];
                    if (character == 0 || character == UNDECODED) {
                        throw new Origin(name, line)
                                .refuse((character == 0
                                                ? "it holds a NUL character; remove it"
                                                : "the text is not valid " + charset.name())
                                        + ". If the file has another encoding, " + FIX);
                    }
                    line += character == '\r' || (character == '\n' && previous != '\r') ? 1 : 0;
                    previous = character;
                }
            }
        }
    }
}
