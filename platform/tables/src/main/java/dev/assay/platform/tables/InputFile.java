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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's text file, workbook or sheet, which can be read many times. Every method blocks. */
public final class InputFile {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final int MOST_REMARKS = 10;

    /** A short name in capitals may be a ticker. */
    private static final Pattern NOTES = Pattern.compile(
            "(?![A-Z]{1,5}$)(?i:read.?me|notes?|about|info|instructions?|cover|legend|licen[cs]e|说明|备注)[ \\d]*");

    private final String name;
    private final Path path;
    private final @Nullable Charset stated;

    /** A set, since a file is read more than once. A workbook shares it with its sheets. */
    private final Set<String> remarks;

    private final @Nullable Sheet sheet;
    private @Nullable Charset charset;

    /** @param stems the names of the sheet and of its workbook, the more telling first */
    private record Sheet(String name, List<String> stems, boolean asShown) {}

    public InputFile(String name, Path path) {
        this(name, path, null);
    }

    /** The name is the one that the user knows; any folders in it are dropped. Without an encoding, it is detected. */
    public InputFile(String name, Path path, @Nullable Charset encoding) {
        this.name = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
                .replaceAll("\\p{Cc}", " ");
        this.path = path;
        this.stated = encoding;
        this.remarks = new LinkedHashSet<>();
        this.sheet = null;
    }

    private InputFile(InputFile book, String name, Sheet sheet) {
        this.name = name;
        this.path = book.path;
        this.stated = null;
        this.remarks = book.remarks;
        this.sheet = sheet;
    }

    public String name() {
        return name;
    }

    /** The name without its extension. */
    public String stem() {
        return name.replaceFirst("\\.(?i:csv|tsv|tab|txt|dat|json|jsonl|ndjson|xlsx|xlsm)$", "");
    }

    /** The names that may say what the file holds, the more telling first. A sheet's own is in brackets. */
    public List<String> stems() {
        return sheet == null ? List.of(stem()) : sheet.stems();
    }

    /** What was left out or assumed in reading these files, each said once. */
    public static List<String> remarks(List<InputFile> files) {
        List<String> all =
                files.stream().flatMap(file -> file.remarks.stream()).distinct().toList();
        return all.size() <= MOST_REMARKS
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_REMARKS),
                                Stream.of((all.size() - MOST_REMARKS) + " more such remarks"))
                        .toList();
    }

    void remark(String remark) {
        remarks.add(remark);
    }

    /**
     * This file or, for a workbook, each sheet that holds such a table, with all the digits of its numbers. Several are
     * named as in "book.xlsx (AAPL)".
     */
    public List<InputFile> sheets(Field... fields) {
        return sheets(false, List.of(fields));
    }

    /** This file, or a workbook's one sheet that holds such a table, with its cells as they are shown. */
    InputFile shown(List<Field> fields) {
        return only(sheets(true, fields));
    }

    InputFile only(List<InputFile> sheets) {
        if (sheets.size() > 1) {
            throw refuse("the workbook has tables in the sheets "
                    + sheets.stream().map(InputFile::sheetName).collect(Collectors.joining(", "))
                    + "; keep one, or save each as a file");
        }
        return sheets.get(0);
    }

    /** Sheets that rank below another are notes. */
    private List<InputFile> sheets(boolean asShown, List<Field> fields) {
        if (sheet != null || !isWorkbook()) {
            return List.of(this);
        }
        List<String> names = Workbook.sheets(name, path);
        List<String> kept = names;
        if (names.size() > 1) {
            List<Integer> ranks = names.stream().map(each -> rank(each, fields)).toList();
            int best = ranks.stream().reduce(0, Math::max);
            kept = names.stream()
                    .filter(each -> ranks.get(names.indexOf(each)) == best)
                    .toList();
        }
        for (String each : names) {
            if (!kept.contains(each)) {
                remark("the sheet " + Origin.quote(each) + " left out, as notes");
            }
        }
        boolean alone = kept.size() == 1;
        return kept.stream().map(each -> sheet(each, alone, asShown)).toList();
    }

    /** A table with a faulty header ranks with the best, so that it is refused and not passed over. */
    private int rank(String sheetName, List<Field> fields) {
        Layout.Likeness likeness = Layout.likeness(sheet(sheetName, false, false), fields);
        if (NOTES.matcher(sheetName).matches()) {
            return likeness == Layout.Likeness.HEADER ? 3 : 0;
        }
        return switch (likeness) {
            case NO_TABLE -> 1;
            case OTHER_TABLE -> 2;
            case ONE_FIELD, HEADER -> 4;
        };
    }

    private InputFile sheet(String sheetName, boolean alone, boolean asShown) {
        String own = "(" + sheetName + ")";
        return new InputFile(
                this,
                alone ? name : name + " " + own,
                new Sheet(sheetName, alone ? List.of(stem(), own) : List.of(own, stem()), asShown));
    }

    private String sheetName() {
        return Origin.quote(sheet == null ? name : sheet.name());
    }

    boolean isWorkbook() {
        return sheet != null || (charset == null && Workbook.isAt(path));
    }

    /** For a short file. */
    public List<String> lines() {
        return shown(List.of()).read(text -> text.lines().toList());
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
        return !isWorkbook()
                && read(text -> {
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
        if (sheet != null) {
            return new Workbook(name, path, sheet.name(), sheet.asShown());
        }
        if (charset == null) {
            charset = Encodings.of(name, path, stated);
            if (stated == null && !charset.name().startsWith("UTF")) {
                remark("text read as " + charset.name());
            }
        }
        return new InputStreamReader(Files.newInputStream(path), charset);
    }

    interface Reading<T> {
        T from(BufferedReader text) throws IOException;
    }
}
