package dev.assay.platform.tables;

import java.util.regex.Pattern;

/** Reads a date whose time of day may stand in a column of its own. */
public final class Stamps {
    public static final Field CLOCK = Field.optional("time", "trade time", "成交时间", "委托时间", "时间");

    private static final Pattern COMPACT = Pattern.compile("(\\d{1,2})(\\d{2})(\\d{2})");

    private Stamps() {}

    public static Stamp read(Values row, Field date) {
        Stamp day = row.stamp(date);
        String clock = row.text(CLOCK);
        if (!day.isMidnight() || clock.matches("0*") || clock.equals(row.text(date))) {
            return day;
        }
        String time = COMPACT.matcher(clock).matches() ? COMPACT.matcher(clock).replaceFirst("$1:$2:$3") : clock;
        // The column may also repeat the date.
        return time.matches("\\d{1,2}:.*")
                ? Stamp.read(row.origin(), "time", day.date() + " " + time)
                : row.stamp(CLOCK);
    }
}
