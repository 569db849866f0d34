package dev.assay.platform.tables;

import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds a file's encoding from all of its bytes, and refuses what is not text. */
final class Encodings {
    private static final Charset GBK = Charset.forName("GB18030");
    private static final Charset COMMON_CHINESE = Charset.forName("GB2312");

    /** Stands for bytes that could not be decoded. Unlike U+FFFD, real text never holds it. */
    private static final char UNDECODED = '\uFFFF';

    private static final Map<String, String> BINARY = Map.of(
            "504b0304",
                    "a zip archive, or a workbook that is damaged or not xlsx; unpack it, or save it as xlsx or CSV",
            "d0cf11e0", "an Excel workbook in the old format, or with a password; save it as xlsx or CSV",
            "1f8b08", "compressed with gzip; unpack it",
            "50415231", "a Parquet file; save it as CSV or JSONL");

    private Encodings() {}

    static Charset detect(String name, Path path) throws IOException {
        String start;
        try (InputStream bytes = Files.newInputStream(path)) {
            start = HexFormat.of().formatHex(bytes.readNBytes(4));
        }
        for (Map.Entry<String, String> kind : BINARY.entrySet()) {
            if (start.startsWith(kind.getKey())) {
                throw new BadInput(name + ": the file is " + kind.getValue());
            }
        }
        Charset charset = unicode(start);
        Census census = Census.of(path, charset, character -> true);
        // UTF-8 with a few damaged bytes often decodes as GBK too, into nonsense.
        if (charset.equals(StandardCharsets.UTF_8)
                && !start.startsWith("efbbbf")
                && census.undecoded > census.expected) {
            CharsetEncoder common = COMMON_CHINESE.newEncoder();
            Census chinese = Census.of(path, GBK, character -> common.canEncode((char) character));
            // So does Western text, but into rare characters.
            if (chinese.undecoded == 0 && chinese.expected > 3 * chinese.unexpected) {
                charset = GBK;
                census = chinese;
            }
        }
        if (census.fault != null) {
            throw new Origin(name, census.faultLine).refuse(census.fault);
        }
        return charset;
    }

    /** Without a byte order mark, UTF-16 shows in the zero half of its first characters. */
    private static Charset unicode(String start) {
        if (start.matches("fffe.*|(?!00)..00(?!00)..00")) {
            return StandardCharsets.UTF_16LE;
        }
        return start.matches("feff.*|00(?!00)..00(?!00)..") ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    /** Counts the characters beyond ASCII under one encoding, and notes the first fault. */
    private static final class Census {
        private long expected;
        private long unexpected;
        private long undecoded;
        private long line = 1;
        private char previous;
        private long faultLine;
        private @Nullable String fault;

        static Census of(Path path, Charset charset, IntPredicate isExpected) throws IOException {
            Census census = new Census();
            try (Reader text = new InputStreamReader(
                    Files.newInputStream(path),
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(UNDECODED)))) {
                char[] buffer = new char[1 << 14];
                for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                    for (int i = 0; i < length; i++) {
                        census.count(buffer[i], isExpected);
                    }
                }
            }
            return census;
        }

        private void count(char character, IntPredicate isExpected) {
            if (character == '\r' || (character == '\n' && previous != '\r')) {
                line++;
            } else if (character == 0) {
                note("it holds a NUL character; remove it, or save the file as UTF-8 text");
            } else if (character == UNDECODED) {
                undecoded++;
                note("the text is not valid UTF-8, UTF-16 or GBK; save the file as UTF-8");
            } else if (character > 127 && isExpected.test(character)) {
                expected++;
            } else if (character > 127) {
                unexpected++;
            }
            previous = character;
        }

        private void note(String cause) {
            if (fault == null) {
                fault = cause;
                faultLine = line;
            }
        }
    }
}
