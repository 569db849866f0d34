package dev.assay.platform.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Limit;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** How a table is written: what parts its cells, and on which line, below any titles, its header stands. */
record Layout(char separator, int headerLine) {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final int MOST_TITLE_LINES = 100;
    private static final int SEARCHED_CHARACTERS = 1 << 18;

    /** The header is the first line of several cells that names every required field, and if any line does, two fields. */
    static Layout find(InputFile file, List<Field> fields) {
        List<Field> required = fields.stream().filter(Field::required).toList();
        List<Candidate> candidates = candidates(file.read(Layout::firstLines));
        Comparator<Candidate> likeliest = Comparator.<Candidate>comparingInt(
                        each -> each.lacks(required).size())
                .thenComparing(each -> each.named(fields) < 2)
                .thenComparingInt(each -> each.layout().headerLine())
                .thenComparingInt(each -> -each.cells().size());
        Candidate best = candidates.stream()
                .min(likeliest)
                .orElseThrow(
                        () -> file.refuse(
                                "found no header; a table needs a line that names its columns, parted by commas, semicolons or tabs"));
        List<Field> lacking = best.lacks(required);
        if (!lacking.isEmpty()) {
            throw new Origin(file.name(), best.layout().headerLine())
                    .refuse("no column is named "
                            + lacking.stream().map(Field::name).collect(Collectors.joining(" or "))
                            + "; the columns are "
                            + best.cells().stream().limit(20).map(Origin::quote).collect(Collectors.joining(", ")));
        }
        return best.layout();
    }

    /** How much of such a table a file has. */
    enum Likeness {
        NO_TABLE,
        OTHER_TABLE,
        /** Its first line of several cells names one field. */
        ONE_FIELD,
        HEADER
    }

    static Likeness likeness(InputFile file, List<Field> fields) {
        List<Candidate> candidates = candidates(file.read(Layout::firstLines));
        if (candidates.isEmpty()) {
            return Likeness.NO_TABLE;
        }
        if (candidates.stream().anyMatch(each -> each.named(fields) > 1)) {
            return Likeness.HEADER;
        }
        return candidates.get(0).named(fields) > 0 ? Likeness.ONE_FIELD : Likeness.OTHER_TABLE;
    }

    /** Hands over the header and then every row that is not blank, while the reader gives true. */
    void read(InputFile file, Rows reader) {
        file.read(text -> {
            for (int line = 1; line < headerLine; line++) {
                text.readLine();
            }
            long nextLine = headerLine;
            RowMeter meter = new RowMeter(text);
            try (CsvReader<CsvRecord> rows =
                    parser(separator).allowUnclosedQuote(false).ofCsvRecord(meter)) {
                for (CsvRecord row : rows) {
                    meter.ended(row.getFields());
                    Origin origin = new Origin(file.name(), headerLine - 1 + row.getStartingLineNumber());
                    nextLine = origin.line()
                            + 1
                            + row.getFields().stream()
                                    .mapToLong(Layout::lineBreaks)
                                    .sum();
                    if (!row.getFields().stream().allMatch(Texts::isBlank) && !reader.accept(origin, row.getFields())) {
                        break;
                    }
                }
                return true;
            } catch (CsvParseException e) {
                if (e.getCause() instanceof BadInput refusal) {
                    throw refusal;
                }
                if (meter.isOver()) {
                    throw new Origin(file.name(), nextLine)
                            .refuse("the row is longer than " + Limit.ROW.stated("characters")
                                    + ", or a quote in it has no end");
                }
                throw new Origin(file.name(), nextLine)
                        .refuse(
                                "a cell has a stray quote or no end; put the whole cell in quotes, and double each quote inside it");
            }
        });
    }

    private static long lineBreaks(String cell) {
        return cell.indexOf('\n') < 0
                ? 0
                : cell.chars().filter(character -> character == '\n').count();
    }

    private static List<String> firstLines(BufferedReader text) throws IOException {
        char[] start = new char[SEARCHED_CHARACTERS];
        int length = Math.max(0, text.read(start));
        return new String(start, 0, length).lines().limit(MOST_TITLE_LINES).toList();
    }

    private static List<Candidate> candidates(List<String> lines) {
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            for (char separator : SEPARATORS) {
                List<String> cells = namedCells(lines.get(i), separator);
                if (cells.size() > 1) {
                    candidates.add(new Candidate(new Layout(separator, i + 1), cells));
                }
            }
        }
        return candidates;
    }

    private static List<String> namedCells(String line, char separator) {
        try {
            return parser(separator).ofSingleCsvRecord(line + "\n").getFields().stream()
                    .map(Texts::strip)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
        } catch (CsvParseException notWithThisSeparator) {
            return List.of();
        }
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    interface Rows {
        boolean accept(Origin origin, List<String> cells);
    }

    private record Candidate(Layout layout, List<String> cells) {
        /** One cell may fit several fields. */
        long named(List<Field> fields) {
            return fields.stream()
                    .flatMap(field -> field.findIn(cells).stream().limit(1))
                    .distinct()
                    .count();
        }

        List<Field> lacks(List<Field> fields) {
            return fields.stream()
                    .filter(field -> field.findIn(cells).isEmpty())
                    .toList();
        }
    }
}
