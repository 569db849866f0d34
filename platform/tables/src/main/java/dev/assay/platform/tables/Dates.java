package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates in digits or with English month names, with or without a time, and the counts that programs write for them. */
final class Dates implements Notation<Dates.Order, Stamp> {
    static final Dates NOTATION = new Dates(Clock.systemUTC());

    private static final int LONGEST = 100;
    private static final int FIRST_YEAR = 1800;
    private static final int LAST_YEAR = 2199;

    private static final LocalDateTime SPREADSHEET_DAY_ZERO =
            LocalDate.of(1899, 12, 30).atStartOfDay();

    private static final Pattern TIME = Pattern.compile(
            "(?:T|,? )(\\d{1,2}):(\\d{2})(?::(\\d{2}(?:[.,]\\d+)?))? ?([AP]M)? ?(?:(Z|UTC|GMT)|(?:UTC|GMT)?([-+]\\d{2}(?::?\\d{2})?))?$");
    private static final Pattern WEEKDAY = Pattern.compile("^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*[.,]* ");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d{2})(\\d{2})");
    private static final Pattern COMPACT_TIME =
            Pattern.compile("^((?:19|20)\\d{6})[T ]?(\\d{2})(\\d{2})(\\d{2})?(?!\\d)");
    private static final Pattern COUNT = Pattern.compile("-?\\d{5,19}(?:\\.\\d+)?");
    private static final String PART = "(\\d{1,4}|[A-Z]{3,9})(?:ST|ND|RD|TH)?";
    private static final Pattern PARTS = Pattern.compile(PART + "[-/., 年]+" + PART + "[-/., 月]+" + PART + "[日.]?");

    /** The positions of the year, the month and the day, or a count of time that has none of them. */
    enum Order {
        YEAR_FIRST(1, 2, 3),
        MONTH_FIRST(3, 1, 2),
        DAY_FIRST(3, 2, 1),
        COUNTED(0, 0, 0);

        private final int year;
        private final int month;
        private final int day;

        Order(int year, int month, int day) {
            this.year = year;
            this.month = month;
            this.day = day;
        }
    }

    private final Clock clock;

    /** The clock gives the century of a year of two digits. */
    Dates(Clock clock) {
        this.clock = clock;
    }

    @Override
    public Map<Order, Stamp> readings(String text) {
        Map<Order, Stamp> readings = new EnumMap<>(Order.class);
        if (text.length() > LONGEST) {
            return readings;
        }
        String upper = WEEKDAY.matcher(text.toUpperCase(Locale.ROOT)).replaceFirst("");
        if (COUNT.matcher(upper).matches()) {
            BigDecimal count = new BigDecimal(upper).stripTrailingZeros();
            counted(count).ifPresent(stamp -> readings.put(Order.COUNTED, stamp));
            upper = count.toPlainString();
        }
        upper = COMPACT_TIME.matcher(upper).replaceFirst(found -> found.group(4) == null ? "$1T$2:$3" : "$1T$2:$3:$4");
        Matcher match = TIME.matcher(upper);
        boolean timed = match.find();
        String day = timed ? upper.substring(0, match.start()) : upper;
        Matcher parts = (day.length() == 8 && COMPACT.matcher(day).matches() ? COMPACT : PARTS).matcher(day);
        if (!parts.matches()) {
            return readings;
        }
        try {
            LocalTime time = timed ? time(match) : LocalTime.MIDNIGHT;
            ZoneOffset offset = timed ? offset(match) : null;
            for (Order order : EnumSet.range(Order.YEAR_FIRST, Order.DAY_FIRST)) {
                date(parts, order).ifPresent(date -> readings.put(order, new Stamp(date, time, offset)));
            }
            return readings;
        } catch (DateTimeException noSuchTime) {
            return readings;
        }
    }

    /**
     * Its size tells the unit: a spreadsheet's days from 1982, or seconds down to nanoseconds since 1970 in UTC. Fewer
     * days are refused, since R and Stata count them from other years.
     */
    private static Optional<Stamp> counted(BigDecimal count) {
        int digits = count.precision() - count.scale();
        if (digits == 5 && count.doubleValue() >= 30_000) {
            LocalDateTime time = SPREADSHEET_DAY_ZERO.plusSeconds(
                    Math.round(count.doubleValue() * Duration.ofDays(1).toSeconds()));
            return Optional.of(new Stamp(time.toLocalDate(), time.toLocalTime(), null));
        }
        if (digits < 9 || digits == 14 || (count.signum() < 0 && digits < 11)) {
            return Optional.empty();
        }
        long millis = count.movePointLeft(digits < 11 ? -3 : digits < 14 ? 0 : digits < 17 ? 3 : 6)
                .longValue();
        LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
        return Optional.of(new Stamp(time.toLocalDate(), time.toLocalTime(), ZoneOffset.UTC))
                .filter(stamp -> time.getYear() >= FIRST_YEAR && time.getYear() <= LAST_YEAR);
    }

    private Optional<LocalDate> date(Matcher parts, Order order) {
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
            // Data is of the past, but a dividend may be announced for next year.
            int latest = Year.now(clock).getValue() + 1;
            y = latest - Math.floorMod(latest - y, 100);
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

    private static LocalTime time(Matcher match) {
        int hour = Integer.parseInt(match.group(1));
        if (match.group(4) != null) {
            hour = hour % 12 + (match.group(4).equals("PM") ? 12 : 0);
        }
        BigDecimal seconds =
                new BigDecimal(Objects.toString(match.group(3), "0").replace(',', '.'));
        return LocalTime.of(hour, Integer.parseInt(match.group(2)), seconds.intValue())
                .with(ChronoField.MILLI_OF_SECOND, seconds.movePointRight(3).intValue() % 1000);
    }

    private static @Nullable ZoneOffset offset(Matcher match) {
        if (match.group(5) != null) {
            return ZoneOffset.UTC;
        }
        return match.group(6) == null ? null : ZoneOffset.of(match.group(6));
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
