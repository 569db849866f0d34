package dev.assay.platform.tables;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates in digits or with English month names, with or without a time. */
final class Dates implements Notation<Dates.Order, Stamp> {
    static final Dates NOTATION = new Dates();

    private static final int LONGEST = 100;
    private static final int FIRST_YEAR = 1800;
    private static final int LAST_YEAR = 2199;

    /** POSIX's rule: 69 is 1969 and 68 is 2068. */
    private static final int FIRST_SHORT_YEAR = 69;

    private static final Pattern TIME = Pattern.compile(
            "(?:T|,? )(\\d{1,2}):(\\d{2})(?::(\\d{2})(?:[.,]\\d+)?)? ?([AP]M)? ?(?:(Z|UTC|GMT)|(?:UTC|GMT)?([-+]\\d{2}(?::?\\d{2})?))?$");
    private static final Pattern WEEKDAY = Pattern.compile("^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*[.,]* ");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d{2})(\\d{2})");
    private static final Pattern COMPACT_TIME = Pattern.compile("^(\\d{8}T\\d{2})(\\d{2})(\\d{2})");
    private static final String PART = "(\\d{1,4}|[A-Z]{3,9})(?:ST|ND|RD|TH)?";
    private static final Pattern PARTS = Pattern.compile(PART + "[-/., 年]+" + PART + "[-/., 月]+" + PART + "[日.]?");

    /** The positions of the year, the month and the day. */
    enum Order {
        YEAR_FIRST(1, 2, 3),
        MONTH_FIRST(3, 1, 2),
        DAY_FIRST(3, 2, 1);

        private final int year;
        private final int month;
        private final int day;

        Order(int year, int month, int day) {
            this.year = year;
            this.month = month;
            this.day = day;
        }
    }

    private Dates() {}

    @Override
    public Map<Order, Stamp> readings(String text) {
        Map<Order, Stamp> readings = new EnumMap<>(Order.class);
        if (text.length() > LONGEST) {
            return readings;
        }
        String upper = WEEKDAY.matcher(text.toUpperCase(Locale.ROOT)).replaceFirst("");
        upper = COMPACT_TIME.matcher(upper).replaceFirst("$1:$2:$3");
        Matcher clock = TIME.matcher(upper);
        boolean timed = clock.find();
        String day = timed ? upper.substring(0, clock.start()) : upper;
        Matcher parts = (day.length() == 8 && COMPACT.matcher(day).matches() ? COMPACT : PARTS).matcher(day);
        if (!parts.matches()) {
            return readings;
        }
        try {
            LocalTime time = timed ? time(clock) : LocalTime.MIDNIGHT;
            ZoneOffset offset = timed ? offset(clock) : null;
            for (Order order : Order.values()) {
                date(parts, order).ifPresent(date -> readings.put(order, new Stamp(date, time, offset)));
            }
            return readings;
        } catch (DateTimeException noSuchTime) {
            return Map.of();
        }
    }

    private static Optional<LocalDate> date(Matcher parts, Order order) {
        String year = parts.group(order.year);
        String month = parts.group(order.month);
        String day = parts.group(order.day);
        boolean named = !isDigits(month);
        // 15-Aug-25 is how spreadsheets write the 15th; nobody means the year 2015 by it.
        boolean shortYear = year.length() == 2 && !(named && order == Order.YEAR_FIRST);
        if (!isDigits(year) || !isDigits(day) || day.length() > 2 || !(year.length() == 4 || shortYear)) {
            return Optional.empty();
        }
        int y = Integer.parseInt(year);
        if (shortYear) {
            y += y < FIRST_SHORT_YEAR ? 2000 : 1900;
        }
        int m = named ? month(month) : Integer.parseInt(month);
        int d = Integer.parseInt(day);
        boolean exists = y >= FIRST_YEAR
                && y <= LAST_YEAR
                && m >= 1
                && m <= 12
                && d >= 1
                && d <= LocalDate.of(y, m, 1).lengthOfMonth();
        return exists ? Optional.of(LocalDate.of(y, m, d)) : Optional.empty();
    }

    private static int month(String name) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static boolean isDigits(String part) {
        return Character.isDigit(part.charAt(0));
    }

    private static LocalTime time(Matcher clock) {
        int hour = Integer.parseInt(clock.group(1));
        if (clock.group(4) != null) {
            hour = hour % 12 + (clock.group(4).equals("PM") ? 12 : 0);
        }
        return LocalTime.of(
                hour, Integer.parseInt(clock.group(2)), Integer.parseInt(Objects.toString(clock.group(3), "0")));
    }

    private static @Nullable ZoneOffset offset(Matcher clock) {
        if (clock.group(5) != null) {
            return ZoneOffset.UTC;
        }
        return clock.group(6) == null ? null : ZoneOffset.of(clock.group(6));
    }

    @Override
    public String expected() {
        return "a date such as 2025-08-15";
    }

    @Override
    public String fix() {
        return "write dates as YYYY-MM-DD";
    }
}
