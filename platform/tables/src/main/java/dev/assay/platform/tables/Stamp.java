package dev.assay.platform.tables;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A date as it was written, with its time of day (midnight when it had none) and its offset. */
public record Stamp(
        LocalDate date, LocalTime time, @Nullable ZoneOffset offset) {
    /** Reads a date that stands alone, such as a key in JSON. */
    public static Stamp read(Origin origin, String what, String text) {
        return Dates.NOTATION.read(origin, what, text, Set::of);
    }

    public boolean isMidnight() {
        return time.equals(LocalTime.MIDNIGHT);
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
