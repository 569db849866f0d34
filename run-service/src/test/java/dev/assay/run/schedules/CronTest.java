package dev.assay.run.schedules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *         | 30
            * * * * *          | 43200
            */15 9-16 * * 1-5  | 704
            0 0 1 * *          | 1
            0 0 29 2 *         | 0
            """)
    void countsTheTimesOfThirtyDays(String expression, long times) {
        assertThat(new Cron(expression, "UTC").count(Instant.parse("2026-06-03T12:00:00Z"), 30))
                .isEqualTo(times);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # New York skips 02:00 to 03:00 on 8 March 2026, and repeats 01:00 to 02:00 on 1 November.
            30 2 * * *      | America/New_York | 2026-03-07T03:00-05:00 | 2026-03-08T03:00-04:00 2026-03-09T02:30-04:00
            0,30 2,3 * * *  | America/New_York | 2026-03-08T00:00-05:00 | 2026-03-08T03:00-04:00 2026-03-08T03:30-04:00
            30 * * * *      | America/New_York | 2026-03-08T01:00-05:00 | 2026-03-08T01:30-05:00 2026-03-08T03:30-04:00
            30 1 * * *      | America/New_York | 2026-10-31T03:00-04:00 | 2026-11-01T01:30-04:00 2026-11-02T01:30-05:00
            30 1 * * *      | America/New_York | 2026-11-01T01:10-05:00 | 2026-11-02T01:30-05:00
            30 * * * *      | America/New_York | 2026-11-01T01:00-04:00 | 2026-11-01T01:30-04:00 2026-11-01T01:30-05:00
            @daily          | America/Santiago | 2026-09-05T12:00-04:00 | 2026-09-06T01:00-03:00 2026-09-07T00:00-03:00
            0 18 * * MON-FRI| Asia/Shanghai    | 2026-12-25T18:00+08:00 | 2026-12-28T18:00+08:00
            0 0 * * 7       | UTC              | 2026-12-25T00:00Z      | 2026-12-27T00:00Z
            0 0 13 * 5      | UTC              | 2026-12-10T00:00Z      | 2026-12-11T00:00Z 2026-12-13T00:00Z
            0 0 29 2 *      | UTC              | 2026-01-01T00:00Z      | 2028-02-29T00:00Z 2032-02-29T00:00Z
            0 0 31 * *      | UTC              | 2026-01-31T00:00Z      | 2026-03-31T00:00Z 2026-05-31T00:00Z
            """)
    void givesItsTimesInOrder(String expression, String zone, String after, String times) {
        Cron cron = new Cron(expression, zone);
        List<Instant> expected =
                Stream.of(times.split(" ")).map(CronTest::instant).toList();

        assertThat(Stream.iterate(cron.next(instant(after)), cron::next).limit(expected.size()))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void aDailyTimeComesOnceEveryDayOfTheYearInAnyZone() {
        Random random = new Random(1);
        for (String name : List.of("America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Havana")) {
            for (int hour = 0; hour < 4; hour++) {
                ZoneId zone = ZoneId.of(name);
                Cron cron = new Cron(random.nextInt(60) + " " + hour + " * * *", name);
                LocalDate first = LocalDate.of(2026, 1, 1);

                assertThat(Stream.iterate(
                                        cron.next(first.atStartOfDay(zone)
                                                .toInstant()
                                                .minusSeconds(1)),
                                        cron::next)
                                .limit(365)
                                .map(time -> LocalDateTime.ofInstant(time, zone).toLocalDate()))
                        .containsExactlyElementsOf(
                                first.datesUntil(first.plusYears(1)).toList());
            }
        }
    }

    @Test
    void theLatestTimeIsTheLastThatHasCome() {
        Random random = new Random(2);
        for (String expression : List.of("*/7 * * * *", "0 2 * * *", "15 9 1 * *")) {
            Cron cron = new Cron(expression, "Europe/Berlin");
            Instant known = cron.next(instant("2026-03-01T00:00Z"));
            for (int i = 0; i < 30; i++) {
                Instant now = known.plus(Duration.ofSeconds(random.nextInt(1 << random.nextInt(25))));

                Instant latest = cron.latest(known, now);

                assertThat(latest).isBetween(known, now).isEqualTo(cron.next(latest.minusSeconds(1)));
                assertThat(cron.next(latest)).isAfter(now);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 2 * * * | UTC             | must have five fields
            nightly     | UTC             | must have five fields
            0 24 * * *  | UTC             | can't be read
            */0 * * * * | UTC             | can't be read
            0 0 30 2 *  | UTC             | no time that ever comes
            0 2 * * *   | America/NewYork | did you mean 'America/New_York'
            """)
    void refusesMistakes(String expression, String zone, String message) {
        assertThatThrownBy(() -> new Cron(expression, zone))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    private static Instant instant(String text) {
        return OffsetDateTime.parse(text).toInstant();
    }
}
