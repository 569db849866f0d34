package dev.assay.market.formats;

import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What yfinance's download saves: a row of price names and a row of tickers, in either order, above a row "Date". */
record StackedTable(TableFile table, List<String> names, List<String> tickers) {
    private static final int HEADER_ROWS = 3;

    static Optional<StackedTable> in(InputFile file) {
        TableFile table;
        List<List<String>> top;
        try {
            table = TableFile.open(file, Field.required("price", "ticker"));
            top = table.top(HEADER_ROWS);
        } catch (BadInput otherLayout) {
            return Optional.empty();
        }
        List<String> labels =
                top.stream().map(row -> row.get(0).toLowerCase(Locale.ROOT)).toList();
        if (!String.join(" ", labels).matches("(price ticker|ticker price) date(time)?")
                || top.get(0).size() != top.get(1).size()) {
            return Optional.empty();
        }
        return Optional.of(
                new StackedTable(table, top.get(labels.indexOf("price")), top.get(labels.indexOf("ticker"))));
    }

    /** One pass for each ticker. Its cells are empty on days before it was listed. */
    void forEach(BiConsumer<String, Values> rows) {
        tickers.stream().skip(1).filter(ticker -> !ticker.isEmpty()).distinct().forEach(ticker -> {
            List<String> own = IntStream.range(0, names.size())
                    .mapToObj(i -> i == 0 ? "date" : tickers.get(i).equals(ticker) ? names.get(i) : "other")
                    .toList();
            table.renamed(HEADER_ROWS, own, BarFields.all()).forEach(row -> rows.accept(ticker, row));
        });
    }
}
