package dev.assay.platform.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.assay.contracts.Limit;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;

/** Stops the parser of a table at a row that is too long, before all of it is in memory. */
final class RowMeter extends FilterReader {
    /** More than the parser reads ahead. */
    private static final int SLACK = 1 << 16;

    private final long longest = Limit.ROW.value();
    private long sinceLastRow;
    private boolean over;

    RowMeter(Reader text) {
        super(text);
    }

    boolean isOver() {
        return over;
    }

    void ended(List<String> cells) {
        stopIf(cells.stream().mapToLong(String::length).sum() > longest);
        sinceLastRow = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        // Quotes may double a cell's length in the file.
        stopIf(sinceLastRow > 2 * longest + SLACK);
        int count = super.read(buffer, offset, length);
        sinceLastRow += count;
        return count;
    }

    private void stopIf(boolean tooLong) {
        over = tooLong;
        if (over) {
            throw new CsvParseException("the row is too long");
        }
    }
}
