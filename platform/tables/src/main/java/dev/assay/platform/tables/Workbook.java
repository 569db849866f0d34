package dev.assay.platform.tables;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Streams a sheet of an Excel workbook as CSV, a line for each row, so that it is read as any other table. */
final class Workbook extends Reader {
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, true);

    /** The built-in formats of dates and times, with those of East Asia. */
    private static final Pattern DATE_FORMAT_ID = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DATE_LETTERS = Pattern.compile("(?i)[ydh]");

    private static final String INDEX = "xl/workbook.xml";
    private static final int SEARCHED_BYTES = 1 << 16;
    private static final Pattern FROM_1904 = Pattern.compile("date1904\\s*=\\s*[\"'](?:1|true)");

    private final String name;
    private final LocalDateTime dayZero;
    private final ReadableWorkbook book;
    private final Iterator<Row> rows;
    private CharBuffer pending = CharBuffer.allocate(0);
    private int rowNumber;
    private int width;

    Workbook(String name, Path path, String sheet) throws IOException {
        this.name = name;
        dayZero = dayZero(path).atStartOfDay();
        book = new ReadableWorkbook(path.toFile(), WITH_FORMATS);
        rows = book.findSheet(sheet).orElseThrow().openStream().iterator();
    }

    static boolean isAt(Path path) {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            return zip.getEntry(INDEX) != null;
        } catch (IOException otherKind) {
            return false;
        }
    }

    /** The names of the visible sheets that hold anything. */
    static List<String> sheets(String name, Path path) {
        List<String> names = new ArrayList<>();
        try (ReadableWorkbook book = new ReadableWorkbook(path.toFile(), WITH_FORMATS)) {
            for (Sheet sheet : book.getSheets().toList()) {
                try (Stream<Row> rows = sheet.openStream()) {
                    if (sheet.getVisibility() == SheetVisibility.VISIBLE
                            && rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent())) {
                        names.add(sheet.getName());
                    }
                }
            }
        } catch (IOException | RuntimeException e) {
            throw damaged(name, e);
        }
        if (names.isEmpty()) {
            throw new BadInput(name + ": the workbook is empty");
        }
        return names;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        int count = 0;
        try {
            while (count < length && (pending.hasRemaining() || rows.hasNext())) {
                if (!pending.hasRemaining()) {
                    pending = CharBuffer.wrap(line(rows.next()));
                }
                int more = Math.min(length - count, pending.remaining());
                pending.get(buffer, offset + count, more);
                count += more;
            }
        } catch (RuntimeException e) {
            throw damaged(name, e);
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() throws IOException {
        book.close();
    }

    /** A workbook leaves out empty rows, and the empty cells at a row's end. */
    private String line(Row row) {
        String skipped = "\n".repeat(Math.max(0, row.getRowNum() - rowNumber - 1));
        rowNumber = row.getRowNum();
        width = Math.max(width, row.getCellCount());
        return IntStream.range(0, width)
                .mapToObj(i -> row.getOptionalCell(i).map(this::text).orElse(""))
                .map(text -> '"' + text.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(",", skipped, "\n"));
    }

    private String text(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getText();
        }
        String format = FORMAT_LITERALS
                .matcher(Objects.toString(cell.getDataFormatString(), ""))
                .replaceAll("");
        if (DATE_FORMAT_ID.matcher(String.valueOf(cell.getDataFormatId())).matches()
                || DATE_LETTERS.matcher(format).find()) {
            // A time is kept as a fraction of a day, which is seldom exact.
            LocalDateTime time = dayZero.plusSeconds(
                    Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds()));
            if (number.doubleValue() < 1) {
                return time.toLocalTime().toString();
            }
            return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? time.toLocalDate().toString()
                    : time.toString();
        }
        // Excel stores 13.2 as 13.199999999999999; the shortest spelling of that double is what was typed.
        String digits = new BigDecimal(NumberOutput.toString(number.doubleValue(), true))
                .stripTrailingZeros()
                .toPlainString();
        return format.matches("0+") && digits.matches("\\d+")
                ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
                : digits;
    }

    /** Some workbooks count days from 1904. The library misses that when it is spelt as Excel spells it. */
    private static LocalDate dayZero(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            String index = new String(
                    zip.getInputStream(zip.getEntry(INDEX)).readNBytes(SEARCHED_BYTES), StandardCharsets.UTF_8);
            return FROM_1904.matcher(index).find() ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
        }
    }

    private static BadInput damaged(String name, Exception cause) {
        return new BadInput(name + ": the workbook can't be read; save it again, or as CSV", cause);
    }
}
