package dev.assay.calendars;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** An equity market with its calendar. Its exchanges share their hours and holidays. */
public enum Market {
    @JsonProperty("us")
    US("America/New_York", "USD"),
    @JsonProperty("cn")
    CN("Asia/Shanghai", "CNY");

    private static final Pattern CHINESE = Pattern.compile("\\d{6}(?:\\.(?:SH|SZ|BJ))?");
    private static final LocalTime OPEN = LocalTime.of(9, 30);

    private final ZoneId zone;
    private final String currency;

    Market(String zone, String currency) {
        this.zone = ZoneId.of(zone);
        this.currency = currency;
    }

    /** Six digits, with or without .SH, .SZ or .BJ, are Chinese. Any other symbol counts as American. */
    public static Market of(String symbol) {
        return CHINESE.matcher(symbol).matches() ? CN : US;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public ZoneId zone() {
        return zone;
    }

    public String currency() {
        return currency;
    }

    public LocalDate dateAt(Instant time) {
        return LocalDate.ofInstant(time, zone);
    }

    public Instant at(LocalDate date, LocalTime time) {
        return date.atTime(time).atZone(zone).toInstant();
    }

    public boolean tradesOn(LocalDate date) {
        if (date.getDayOfWeek() == DayOfWeek.SATURDAY || date.getDayOfWeek() == DayOfWeek.SUNDAY) {
            return false;
        }
        return !(this == US ? UsHolidays.closes(date) : ChineseHolidays.closes(date));
    }

    /** Whether every holiday of that year is known. China announces its own a year at a time. */
    public boolean knowsHolidaysOf(int year) {
        return this == US ? year >= UsHolidays.FIRST_YEAR : ChineseHolidays.lists(year);
    }

    /** From the open to the close, which is early on a half day. A day without trading gets the usual hours. */
    public Slot session(LocalDate date) {
        return new Slot(date, at(date, OPEN), at(date, closingTime(date)));
    }

    /** The stretches in which it trades that day: one, or two around China's lunch break. */
    public List<Slot> stretches(LocalDate date) {
        Slot session = session(date);
        return this == US
                ? List.of(session)
                : List.of(
                        new Slot(date, session.start(), at(date, LocalTime.of(11, 30))),
                        new Slot(date, at(date, LocalTime.of(13, 0)), session.end()));
    }

    private LocalTime closingTime(LocalDate date) {
        if (this == CN) {
            return LocalTime.of(15, 0);
        }
        return LocalTime.of(UsHolidays.isHalfDay(date) && tradesOn(date) ? 13 : 16, 0);
    }
}
