package dev.assay.run.schedules;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.assay.contracts.BadInput;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The times of a five-field cron expression in a zone. When clocks change, a time that is skipped comes at the change,
 * and one that is repeated comes once. An expression for every hour just follows real time.
 */
final class Cron {
    private static final CronParser PARSER = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
    private static final Map<String, String> NICKNAMES =
            Map.of("@hourly", "0 * * * *", "@daily", "0 0 * * *", "@weekly", "0 0 * * 0", "@monthly", "0 0 1 * *");
    private static final int FIELDS = 5;

    private final ExecutionTime times;
    private final ZoneId zone;
    private final boolean everyHour;

    Cron(String expression, String zone) {
        String text = NICKNAMES.getOrDefault(expression.strip(), expression.strip());
        String[] fields = text.split("\\s+", -1);
        if (fields.length != FIELDS) {
            throw new BadInput(
                    "cron must have five fields (minute, hour, day, month, weekday), such as '0 2 * * *', not '"
                            + expression + "'");
        }
        this.zone = zone(zone);
        this.everyHour = fields[1].matches("\\*(/1)?|0-23");
        Optional<LocalDateTime> first;
        try {
            this.times = ExecutionTime.forCron(PARSER.parse(String.join(" ", fields)));
            first = onTheClockAfter(LocalDateTime.of(2000, 1, 1, 0, 0));
        } catch (RuntimeException e) {
            throw new BadInput("cron '" + expression + "' can't be read: " + e.getMessage(), e);
        }
        if (first.isEmpty()) {
            throw new BadInput("cron '" + expression + "' names no time that ever comes");
        }
    }

    /** The first time after this one. */
    Instant next(Instant after) {
        Instant from = after.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
        while (true) {
            ZoneOffset offset = zone.getRules().getOffset(from);
            LocalDateTime clock = onTheClockAfter(LocalDateTime.ofInstant(from.minusSeconds(1), offset))
                    .orElseThrow();
            Instant time = clock.toInstant(offset);
            ZoneOffsetTransition change = zone.getRules().nextTransition(from.minusSeconds(1));
            if (change != null && !everyHour && skipsATime(change) && !time.isBefore(change.getInstant())) {
                return change.getInstant();
            }
            ZoneOffsetTransition end = zone.getRules().nextTransition(from);
            if (end != null && !time.isBefore(end.getInstant())) {
                from = end.getInstant();
            } else if (everyHour || clock.atZone(zone).getOffset().equals(offset)) {
                return time;
            } else {
                from = time.plusSeconds(1);
            }
        }
    }

    /** The last time up to now, given one that has come. It looks back from now, as that one may be long ago. */
    Instant latest(Instant known, Instant now) {
        Duration back = Duration.ofMinutes(1);
        while (now.minus(back).isAfter(known) && next(now.minus(back)).isAfter(now)) {
            back = back.multipliedBy(2);
        }
        Instant latest = known;
        Instant time = next(now.minus(back).isAfter(known) ? now.minus(back) : known);
        for (; !time.isAfter(now); time = next(time)) {
            latest = time;
        }
        return latest;
    }

    /** How many times come in so many days from tomorrow on, if clocks don't change. */
    long count(Instant now, int days) {
        LocalDate tomorrow = LocalDate.ofInstant(now, zone).plusDays(1);
        List<LocalDate> dates = tomorrow.datesUntil(tomorrow.plusDays(days))
                .filter(date -> timesOn(date).findFirst().isPresent())
                .toList();
        // Every day that has any has the same ones.
        return dates.isEmpty() ? 0 : dates.size() * timesOn(dates.get(0)).count();
    }

    private Stream<LocalDateTime> timesOn(LocalDate date) {
        return Stream.iterate(
                        date.atStartOfDay().minusSeconds(1),
                        clock -> onTheClockAfter(clock).orElseThrow())
                .skip(1)
                .takeWhile(clock -> clock.toLocalDate().equals(date));
    }

    private boolean skipsATime(ZoneOffsetTransition change) {
        return change.isGap()
                && onTheClockAfter(change.getDateTimeBefore().minusSeconds(1))
                        .filter(change.getDateTimeAfter()::isAfter)
                        .isPresent();
    }

    /** The library is given a clock that never changes, so that the rules for changes are ours alone. */
    private Optional<LocalDateTime> onTheClockAfter(LocalDateTime clock) {
        return times.nextExecution(clock.atZone(ZoneOffset.UTC)).map(ZonedDateTime::toLocalDateTime);
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw BadInput.unknown("zone", name, ZoneId.getAvailableZoneIds());
        }
    }
}
