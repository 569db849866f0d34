package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.contracts.market.Adjustment;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Symbols;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user said of the files, beyond what they say themselves.
 *
 * @param zone of times that have no offset, if not the exchange's
 */
public record ImportOptions(
        @Nullable String symbol,
        @Nullable Adjustment adjusted,
        @Nullable Edge times,
        @Nullable ZoneId zone) {
    public static ImportOptions read(
            @Nullable String symbol, @Nullable String adjusted, @Nullable String times, @Nullable String zone) {
        return new ImportOptions(
                symbol == null || symbol.isBlank() ? null : Symbols.normal(symbol),
                adjusted == null ? null : Adjustment.named(adjusted),
                QueryParameters.parse(
                        "times", times, "start or end", word -> Edge.valueOf(word.toUpperCase(Locale.ROOT))),
                QueryParameters.zone(zone));
    }

    ZoneId zoneFor(Market market) {
        return zone == null ? market.zone() : zone;
    }

    /** The symbol that a row names, or else the given one, or else the one in the file's name. */
    String symbolOf(InputFile file, Origin origin, String named) {
        String found = Symbols.read(
                origin,
                !named.isEmpty()
                        ? named
                        : Optional.ofNullable(symbol)
                                .or(() -> file.stems().stream()
                                        .map(FileNames::symbol)
                                        .flatMap(Optional::stream)
                                        .findFirst())
                                .orElseThrow(
                                        () -> file.refuse(
                                                "neither a column nor the file's name gives the symbol; add a column 'symbol', or give --symbol")));
        if (symbol != null && !found.equals(symbol)) {
            throw origin.refuse("the row is of " + found + ", but the symbol was given as " + Origin.quote(symbol));
        }
        return found;
    }
}
