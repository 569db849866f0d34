package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Values;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row of prices, whatever the layout of its file.
 *
 * @param zone of the stamp, if that has no offset
 * @param edge what the stamp marks, if the user or the layout says
 */
record PriceRow(
        String symbol, Stamp stamp, ZoneId zone, @Nullable Edge edge, Values values) {
    Market market() {
        return Market.of(symbol);
    }

    Instant instant() {
        return stamp.instant(zone);
    }

    LocalTime timeOfDay() {
        return LocalTime.ofInstant(instant(), market().zone());
    }

    /** The day, if a daily bar can have this stamp: midnight, the open or the close. */
    Optional<LocalDate> day() {
        if (stamp.isMidnight()) {
            return Optional.of(stamp.date());
        }
        Slot session = market().session(market().dateAt(instant()));
        // Spreadsheets' stock functions write 16:00 on half days too.
        boolean daily = timeOfDay().equals(LocalTime.MIDNIGHT)
                || instant().equals(session.start())
                || instant().equals(session.end())
                || (market() == Market.US && timeOfDay().equals(LocalTime.of(16, 0)));
        return daily ? Optional.of(session.date()) : Optional.empty();
    }
}
