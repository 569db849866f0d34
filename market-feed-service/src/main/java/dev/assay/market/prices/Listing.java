package dev.assay.market.prices;

import dev.assay.calendars.Interval;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Instrument;
import dev.assay.platform.source.Content;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Describes a source of prices. */
final class Listing {
    private Listing() {}

    /** The remarks say how the files were understood, where the user could have meant something else. */
    static Content describe(String digest, List<Instrument> instruments, PriceTerms terms, Collection<String> remarks) {
        long bars = instruments.stream().mapToLong(Instrument::bars).sum();
        // A lone symbol may have come from the file's name, so the user should see it.
        String symbols =
                instruments.size() == 1 ? instruments.get(0).symbol() : Content.count(instruments.size(), "symbol");
        LocalDate first =
                Collections.min(instruments.stream().map(Instrument::first).toList());
        LocalDate last =
                Collections.max(instruments.stream().map(Instrument::last).toList());
        String summary = Content.count(bars, terms.interval() == Interval.HOURLY ? "hourly bar" : "bar") + " of "
                + symbols + ", " + first + " to " + last;
        return new Content(
                Ids.sha256(digest + Json.write(terms)),
                bars,
                String.join(
                        "; ",
                        Stream.concat(Stream.of(summary), remarks.stream()).toList()));
    }
}
