package dev.assay.platform.tables;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Streams a sheet of an Excel workbook as CSV, a line for each row, so that it is read as any other table. */
final class Workbook extends Reader {
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, true);

    /** Excel shows no more, and further digits are the noise of its arithmetic. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    /** The days up to the year 9999. A date's format on any other number shows no date. */
    private static final double LAST_DAY = 2_958_465;

    private static final String INDEX = "xl/workbook.xml";
    private static final int SEARCHED_BYTES = 1 << 16;
    private static final Pattern FROM_1904 = Pattern.compile("date1904\\s*=\\s*[\"'](?:1|true)");

    private final String name;
    private final boolean asShown;
    private final Map<@Nullable Integer, CellFormat> formats = new HashMap<>();
    private final LocalDateTime dayZero;
    private final ReadableWorkbook book;
    private final Iterator<Row> rows;
    private CharBuffer pending = CharBuffer.allocate(0);
    private int rowNumber;
    private int width;

    /** Unless cells are wanted as they are shown, a number has all its digits and a date is written as in ISO 8601. */
    Workbook(String name, Path path, String sheet, boolean asShown) throws IOException {
        this.name = name;
        this.asShown = asShown;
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
            throw e instanceof BadInput ? e : damaged(name, e);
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
        if (cell.getType() == CellType.FORMULA && cell.getValue() == null) {
            throw new Origin(name, rowNumber)
                    .refuse("the formula in " + cell.getAddress()
                            + " has no stored result; open the workbook in a spreadsheet, and save it");
        }
        if (!(cell.getValue() instanceof BigDecimal stored)) {
            return cell.getValue() instanceof Boolean ? cell.getText().toUpperCase(Locale.ROOT) : cell.getText();
        }
        CellFormat format =
                formats.computeIfAbsent(cell.getDataFormatId(), id -> new CellFormat(id, cell.getDataFormatString()));
        // Excel stores 13.2 as 13.199999999999999; the shortest spelling of that double is what was typed.
        BigDecimal number = new BigDecimal(NumberOutput.toString(stored.doubleValue(), true)).stripTrailingZeros();
        if (format.isDate()) {
            return number.signum() < 0 || number.doubleValue() > LAST_DAY
                    ? number.toPlainString()
                    : date(number, format);
        }
        if (asShown) {
            return format.show(number.scale() > 0 ? number.round(SHOWN_DIGITS).stripTrailingZeros() : number);
        }
        if (format.isPadding() && number.scale() <= 0) {
            return format.show(number);
        }
        // With a fourth decimal, 1.234 can't be taken for a thousand.
        return (number.scale() == 3 ? number.setScale(4) : number).toPlainString();
    }

    private String date(BigDecimal days, CellFormat format) {
        // A time is kept as a fraction of a day, which is seldom exact.
        LocalDateTime time = dayZero.plus(Duration.ofMillis(
                Math.round(days.doubleValue() * Duration.ofDays(1).toMillis())));
        LocalDateTime rounded = time.plus(Duration.ofMillis(500)).withNano(0);
        Optional<String> shown = asShown ? format.show(format.hasDecimals() ? time : rounded, days) : Optional.empty();
        return shown.orElseGet(() -> days.doubleValue() < 1
                ? rounded.toLocalTime().toString()
                : rounded.toLocalTime().equals(LocalTime.MIDNIGHT)
                        ? rounded.toLocalDate().toString()
                        : rounded.toString());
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
