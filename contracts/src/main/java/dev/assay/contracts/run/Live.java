package dev.assay.contracts.run;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Names;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;

/**
 * Makes a run follow a feed as it goes.
 *
 * @param until the run covers the bars that close by then: a date, or a time with or without its offset
 */
public record Live(String feed, String until) {
    /** The key under which a manifest's {@code generate} records it. */
    public static final String KEY = "live";

    public Live {
        Names.require("feed name", feed);
        instant(until, ZoneOffset.UTC);
    }

    /** A date or time without an offset is the exchange's, and a date includes its whole day. */
    public Instant until(ZoneId exchange) {
        return instant(until, exchange);
    }

    private static Instant instant(String text, ZoneId zone) {
        String time = text.strip().replace(' ', 'T');
        try {
            if (!time.contains("T")) {
                return LocalDate.parse(time).atTime(LocalTime.MAX).atZone(zone).toInstant();
            }
            return Instant.from(DateTimeFormatter.ISO_DATE_TIME.withZone(zone).parse(time));
        } catch (DateTimeParseException e) {
            throw new BadInput(
                    "until must be a date or a time, such as 2026-03-06 or 2026-03-06T21:00:00Z, not '" + text + "'",
                    e);
        }
    }
}
