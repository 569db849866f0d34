package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonFile;
import dev.assay.platform.tables.JsonOutline;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Records;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Stamps;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Values;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the rows of a file of prices: a table, yfinance's stacked table, lists in JSON, or a reply of Alpha Vantage. */
final class PriceLayouts {
    private static final String PUBLISHED = "an object that maps each ticker to a list of {date, close}";
    private static final String SERIES_HEADER = "Meta Data";
    private static final Field SERIES_SYMBOL = Field.required("2. symbol");
    private static final Field SERIES_ZONE = Field.optional("5. time zone", "6. time zone");
    private static final Pattern SERIES = Pattern.compile("Time Series \\((?:Daily|60min)\\)");

    private final InputFile file;
    private final ImportOptions options;
    private final Consumer<PriceRow> rows;

    /** Spelling a symbol takes several patterns, and most rows repeat the one before. */
    private final Map<String, String> symbols = new HashMap<>();

    private @Nullable Values seriesHeader;

    PriceLayouts(InputFile file, ImportOptions options, Consumer<PriceRow> rows) {
        this.file = file;
        this.options = options;
        this.rows = rows;
    }

    void read() {
        if (file.isJson()) {
            if (JsonOutline.of(file).filter(PriceLayouts::hasOwnLayout).isPresent()) {
                JsonFile.forEach(file, json -> json.eachKey(PUBLISHED, key -> readMember(json, key)));
            } else {
                Records.forEach(
                        file, BarFields.SHARED, bar -> accept(bar.text(BarFields.SYMBOL), bar), BarFields.all());
            }
            return;
        }
        TableFile table;
        try {
            table = TableFile.open(file, BarFields.all());
        } catch (BadInput notPlain) {
            StackedTable.in(file).orElseThrow(() -> notPlain).forEach(this::accept);
            return;
        }
        table.forEach(row -> accept(table.has(BarFields.SYMBOL) ? row.requiredText(BarFields.SYMBOL) : "", row));
    }

    /** Lists of bars by ticker, or Alpha Vantage's reply, which is a lone remark when it has no bars. */
    private static boolean hasOwnLayout(JsonOutline top) {
        return top.members().containsKey(SERIES_HEADER)
                || top.members().values().stream().allMatch(JsonOutline::isListOfObjects)
                || (top.size() == 1 && top.members().values().stream().allMatch(JsonOutline::isScalar));
    }

    private void readMember(JsonFile json, String key) {
        if (key.equals(SERIES_HEADER)) {
            seriesHeader = json.values("the symbol and the time zone");
        } else if (seriesHeader != null) {
            readSeries(json, key, seriesHeader);
            seriesHeader = null;
        } else if (json.isList()) {
            readList(json, FileNames.namesTicker(key) ? key : "");
        } else {
            throw json.origin()
                    .refuse(Origin.quote(key)
                            + " is not a list of bars; prices in JSON must be a list of bars, a reply of Alpha Vantage, or "
                            + PUBLISHED);
        }
    }

    private void readList(JsonFile json, String ticker) {
        json.eachElement("a list of bars", () -> {
            Values bar = json.values("a bar with a date and a close");
            String named = bar.text(BarFields.SYMBOL);
            accept(named.isEmpty() ? ticker : named, bar);
        });
    }

    private void readSeries(JsonFile json, String key, Values header) {
        if (!SERIES.matcher(key).matches()) {
            throw json.origin().refuse(Origin.quote(key) + " can't be imported; only daily and hourly bars can");
        }
        String symbol = symbol(header.origin(), header.requiredText(SERIES_SYMBOL));
        String named = header.text(SERIES_ZONE);
        ZoneId zone =
                ZoneId.getAvailableZoneIds().contains(named) ? ZoneId.of(named) : options.zoneFor(Market.of(symbol));
        Edge edge = key.contains("Daily") ? null : Objects.requireNonNullElse(options.times(), Edge.START);
        json.eachKey("an object that maps times to bars", time -> {
            Values bar = json.values("a bar");
            rows.accept(new PriceRow(symbol, Stamp.read(bar.origin(), "date", time), zone, edge, bar));
        });
    }

    private void accept(String named, Values row) {
        String symbol = symbol(row.origin(), named);
        rows.accept(new PriceRow(
                symbol, Stamps.read(row, BarFields.DATE), options.zoneFor(Market.of(symbol)), options.times(), row));
    }

    private String symbol(Origin origin, String named) {
        return symbols.computeIfAbsent(named, unused -> options.symbolOf(file, origin, named));
    }
}
