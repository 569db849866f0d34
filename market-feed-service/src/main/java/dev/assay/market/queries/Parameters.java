package dev.assay.market.queries;

import dev.assay.platform.source.QueryParameters;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Reads the dates and times in a URL's query. */
final class Parameters {
    private Parameters() {}

    static @Nullable LocalDate date(String name, @Nullable String text) {
        return QueryParameters.parse(
                name, text, "a date such as 2025-08-15", given -> storable(LocalDate.parse(given)));
    }

    static @Nullable Instant time(String name, @Nullable String text) {
        return QueryParameters.parse(name, text, "a time with its offset, such as 2025-08-15T20:00:00Z", given -> {
            // An unescaped plus sign arrives as a space.
            OffsetDateTime time = OffsetDateTime.parse(given.replace(' ', '+'));
            storable(time.toLocalDate());
            return time.toInstant();
        });
    }

    /** Java reads years that PostgreSQL doesn't, such as 0000 and +999999999. */
    private static LocalDate storable(LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > 9999) {
            throw new IllegalArgumentException(date.toString());
        }
        return date;
    }
}
