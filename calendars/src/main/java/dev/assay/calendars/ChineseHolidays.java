package dev.assay.calendars;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The weekdays on which China's exchanges close. The dates are the Shanghai exchange's, as collected by the
 * exchange_calendars project (4.13.5). Add a line when the next year is announced, in December.
 */
final class ChineseHolidays {
    private static final String LISTED = """
        2010 0101 0215-0219 0405 0503 0614-0616 0922-0924 1001-1007
        2011 0103 0202-0208 0404-0405 0502 0606 0912 1003-1007
        2012 0102-0103 0123-0127 0402-0404 0430-0501 0622 1001-1005
        2013 0101-0103 0211-0215 0404-0405 0429-0501 0610-0612 0919-0920 1001-1007
        2014 0101 0131-0206 0407 0501-0502 0602 0908 1001-1007
        2015 0101-0102 0218-0224 0406 0501 0622 0903-0904 1001-1007
        2016 0101 0208-0212 0404 0502 0609-0610 0915-0916 1003-1007
        2017 0102 0127-0202 0403-0404 0501 0529-0530 1002-1006
        2018 0101 0215-0221 0405-0406 0430-0501 0618 0924 1001-1005 1231
        2019 0101 0204-0208 0405 0501-0503 0607 0913 1001-1007
        2020 0101 0124-0131 0406 0501-0505 0625-0626 1001-1008
        2021 0101 0211-0217 0405 0503-0505 0614 0920-0921 1001-1007
        2022 0103 0131-0204 0404-0405 0502-0504 0603 0912 1003-1007
        2023 0102 0123-0127 0405 0501-0503 0622-0623 0929-1006
        2024 0101 0209-0216 0404-0405 0501-0503 0610 0916-0917 1001-1007
        2025 0101 0128-0204 0404 0501-0505 0602 1001-1008
        2026 0101-0102 0216-0223 0406 0501-0505 0619 0925 1001-1007
        2027 0101 0205-0212 0405 0503-0505 0609 0915 1001-1007
        """;

    /** The statutory days that don't follow the moon, for a year that is not listed. */
    private static final List<String> EVERY_YEAR = List.of("0101", "0501", "1001-1003");

    private static final Map<Integer, List<String>> BY_YEAR = LISTED.lines()
            .map(line -> List.of(line.split(" ", -1)))
            .collect(Collectors.toUnmodifiableMap(
                    words -> Integer.valueOf(words.get(0)), words -> words.subList(1, words.size())));

    private ChineseHolidays() {}

    static boolean lists(int year) {
        return BY_YEAR.containsKey(year);
    }

    static boolean closes(LocalDate date) {
        int day = 100 * date.getMonthValue() + date.getDayOfMonth();
        return BY_YEAR.getOrDefault(date.getYear(), EVERY_YEAR).stream()
                .anyMatch(range -> day >= Integer.parseInt(range.substring(0, 4))
                        && day <= Integer.parseInt(range.substring(range.length() - 4)));
    }
}
