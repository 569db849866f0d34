package dev.assay.platform.tables;

import dev.assay.contracts.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's text file or workbook, which can be read many times. Every method blocks. */
public final class InputFile {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String name;
    private final Path path;
    private @Nullable Charset charset;

    /** The sheets of a workbook that this stands for; none for text. Null until it has been looked at. */
    private @Nullable List<String> sheets;

    /** The name is the one that the user knows; any folders in it are dropped. */
    public InputFile(String name, Path path) {
        this.name = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
                .replaceAll("\\p{Cc}", " ");
        this.path = path;
    }

    public String name() {
        return name;
    }

    /** The name without its extension. */
    public String stem() {
        return name.replaceFirst("\\.(?i:csv|tsv|tab|txt|dat|json|jsonl|ndjson|xlsx|xlsm)$", "");
    }

    /** This file, or for a workbook of several sheets each as a file, named as in "book.xlsx (AAPL)". */
    public List<InputFile> sheets() {
        if (sheetNames().size() < 2) {
            return List.of(this);
        }
        return sheetNames().stream()
                .map(sheet -> {
                    InputFile one = new InputFile(name + " (" + sheet + ")", path);
                    one.sheets = List.of(sheet);
                    return one;
                })
                .toList();
    }

    /** For a short file. */
    public List<String> lines() {
        return read(text -> text.lines().toList());
    }

    Path path() {
        return path;
    }

    public BadInput refuse(String cause) {
        return new BadInput(name + ": " + cause);
    }

    /** Judged by the name alone, since nearly any text is YAML. */
    public boolean isYaml() {
        return name.matches("(?i).*\\.ya?ml");
    }

    /** Judged by the content unless the name says so, so that a broken first row is still reported as JSON. */
    public boolean isJson() {
        return read(text -> {
            int first = text.read();
            while (Character.isWhitespace(first)) {
                first = text.read();
            }
            if (first < 0) {
                throw refuse("the file is empty");
            }
            return first == '{'
                    || name.matches("(?i).*\\.(json|jsonl|ndjson)")
                    || (first == '[' && !name.matches("(?i).*\\.[ct]sv"));
        });
    }

    /** Hands over the text, without its byte order mark. */
    <T> T read(Reading<T> reading) {
        try {
            try (BufferedReader text = new BufferedReader(open())) {
                do {
                    text.mark(1);
                } while (text.read() == BYTE_ORDER_MARK);
                text.reset();
                return reading.from(text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Reader open() throws IOException {
        List<String> names = sheetNames();
        if (names.size() > 1) {
            throw refuse("the workbook has the sheets " + String.join(", ", names) + "; keep one");
        }
        if (names.size() == 1) {
            return new Workbook(name, path, names.get(0));
        }
        if (charset == null) {
            charset = Encodings.detect(name, path);
        }
        return new InputStreamReader(Files.newInputStream(path), charset);
    }

    private List<String> sheetNames() {
        if (sheets == null) {
            sheets = Workbook.isAt(path) ? Workbook.sheets(name, path) : List.of();
        }
        return sheets;
    }

    interface Reading<T> {
        T from(BufferedReader text) throws IOException;
    }
}
