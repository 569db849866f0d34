package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final Origin ORIGIN = new Origin("t.csv", 2);

    @Property(seed = "1", tries = 500)
    void aNumberWrittenInAnyLocaleReadsBackUnderThatLocalesMark(
            @ForAll @LongRange(min = -99_999_999_999L, max = 99_999_999_999L) long digits,
            @ForAll @IntRange(max = 5) int scale,
            @ForAll boolean grouped) {
        BigDecimal number = BigDecimal.valueOf(digits, scale);
        Map.of(
                        "en-US",
                        Numbers.Mark.POINT,
                        "de-CH",
                        Numbers.Mark.POINT,
                        "de-DE",
                        Numbers.Mark.COMMA,
                        "fr-FR",
                        Numbers.Mark.COMMA,
                        "sv-SE",
                        Numbers.Mark.COMMA)
                .forEach((locale, mark) -> {
                    NumberFormat format = NumberFormat.getInstance(Locale.forLanguageTag(locale));
                    format.setGroupingUsed(grouped);
                    format.setMinimumFractionDigits(scale);
                    assertThat(Numbers.NOTATION.read(ORIGIN, "close", format.format(number), () -> Set.of(mark)))
                            .as(locale)
                            .isEqualTo(number);
                });
    }

    @Property(seed = "2", tries = 500)
    void aDateReadsBackUnderItsOrder(@ForAll @IntRange(max = 30_000) int epochDay) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        Map.of(
                        Dates.Order.YEAR_FIRST,
                                List.of(
                                        "uuuu-MM-dd",
                                        "uuuuMMdd",
                                        "uuuu/M/d",
                                        "uuuu年M月d日",
                                        "uuuu-MM-dd'T00:00:00.000Z'"),
                        Dates.Order.MONTH_FIRST,
                                List.of(
                                        "M/d/uuuu",
                                        "M/d/uu",
                                        "MMM d, uuuu",
                                        "EEEE, MMMM d, uuuu",
                                        "M/d/uuuu '12:00:00 AM'"),
                        Dates.Order.DAY_FIRST, List.of("dd.MM.uuuu", "d/M/uu", "d-MMM-uu", "d MMMM uuuu"))
                .forEach((order, patterns) -> patterns.forEach(pattern -> {
                    String text =
                            DateTimeFormatter.ofPattern(pattern, Locale.US).format(date);
                    assertThat(datesIn(2060).read(ORIGIN, "date", text, () -> Set.of(order)))
                            .as(text)
                            .hasToString(date.toString());
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "12/31/68,1968-12-31",
        "31-Dec-28,1928-12-31",
        "31-Dec-27,2027-12-31",
        "1755216000000,2025-08-15",
        "1755216000000.0,2025-08-15",
        "1755268200,2025-08-15 14:30",
        "1755216000000000000,2025-08-15",
        "-315619200000,1960-01-01",
        "631152000000,1990-01-01",
        "45884.75,2025-08-15 18:00",
        "20250815.0,2025-08-15",
        "20250815093000,2025-08-15 09:30",
        "20250815 0930,2025-08-15 09:30"
    })
    void shortYearsAndCountsOfTimeAreDates(String text, String date) {
        assertThat(datesIn(2026).read(ORIGIN, "date", text, Set::of)).hasToString(date);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025", "20315", "202508", "20251345", "1.7552E+12", "99999999999999"})
    void otherNumbersAreNoDates(String text) {
        assertThatThrownBy(() -> datesIn(2026).read(ORIGIN, "date", text, Set::of))
                .hasMessageContaining("is not a date");
    }

    private static Dates datesIn(int year) {
        return new Dates(Clock.fixed(Instant.parse(year + "-06-01T00:00:00Z"), ZoneOffset.UTC));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1.5E+3|1500",
                "12,34,567.5|1234567.5",
                "(12.5)|-12.5",
                "12.5-|-12.5",
                "１２．５|12.5",
                "0,125|0.125",
                "12,5 €|12.5",
                ".5|0.5",
                "1.43B|1430000000",
                "2,5 万|25000"
            })
    void readsNumbersThatHaveOneMeaning(String text, BigDecimal number) {
        assertThat(Numbers.NOTATION.read(ORIGIN, "close", text, Set::of)).isEqualByComparingTo(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "1.2.3", "1,23,4", "12 5", "1.43X", "B", "5%", "1e999999", "NaN", "--1", "$"})
    void refusesWhatIsNotANumber(String text) {
        assertThatThrownBy(() -> Numbers.NOTATION.read(ORIGIN, "close", text, Set::of))
                .hasMessageEndingWith("is not a number");
    }

    @ParameterizedTest
    @CsvSource({
        "' aapl.us ',AAPL",
        "AMZN_DAILY_LAST250D,AMZN",
        "sh600519,600519.SH",
        "600519.ss,600519.SH",
        "000001.XSHE,000001.SZ",
        "=\"000001\",000001",
        "brk.b,BRK.B",
        "ACME.,ACME",
        "NA,NA"
    })
    void aTickerHasOneSpelling(String text, String symbol) {
        assertThat(Symbols.read(ORIGIN, text)).isEqualTo(symbol);
    }

    @Test
    void refusesACodeThatLostItsZeros() {
        assertThatThrownBy(() -> Symbols.read(ORIGIN, "858")).hasMessageContaining("write it in full");
    }

    @ParameterizedTest
    @CsvSource({
        "Risk Attitude?,risk_attitude",
        "riskAttitude,risk_attitude",
        "USState,us_state",
        "ETFs held,etfs_held",
        "风险 偏好,风险_偏好"
    })
    void headersBecomeSnakeCase(String header, String key) {
        assertThat(Field.snakeCase(header)).isEqualTo(key);
    }
}
