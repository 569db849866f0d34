package dev.assay.platform.tables;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A date as it was written, with its time of day (midnight when it had none) and its offset. */
public record Stamp(
        LocalDate date, LocalTime time, @Nullable ZoneOffset offset) {
    private static final ZoneOffset EARLIEST_ZONE = ZoneOffset.ofHours(14);

    /** Reads a date that stands alone, such as a key in JSON. */
    public static Stamp read(Origin origin, String what, String text) {
        return Dates.NOTATION.read(origin, what, text, Set::of);
    }

    /** Refuses a time that has not yet come anywhere on earth. */
    public Stamp requirePast(Origin origin, String what, Instant now) {
        if (instant(EARLIEST_ZONE).isAfter(now)) {
            throw origin.refuse(what + " " + this + " is in the future");
        }
        return this;
    }

    public boolean isMidnight() {
        return time.equals(LocalTime.MIDNIGHT);
    }

    /** As it was written. */
    public LocalDateTime local() {
        return date.atTime(time);
    }

    /** On this zone's clock, if it was written with an offset. */
    public LocalDateTime localIn(ZoneId zone) {
        return offset == null ? local() : LocalDateTime.ofInstant(instant(zone), zone);
    }

    /** The zone counts only if no offset was written. */
    public Instant instant(ZoneId zone) {
        return date.atTime(time).atZone(offset == null ? zone : offset).toInstant();
    }

    @Override
    public String toString() {
        return isMidnight() ? date.toString() : date + " " + time;
    }
}
