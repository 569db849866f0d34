package dev.assay.market.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.source.Bar;
import dev.assay.market.vendors.Harvest;
import dev.assay.market.vendors.Poll;
import dev.assay.market.vendors.VendorAccount;
import dev.assay.market.vendors.VendorFailure;
import dev.assay.platform.config.VendorConfig.Fact;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final Duration DELAY = Duration.ofMinutes(15);
    private static final Timetable HOURS = new Timetable(Market.US, Interval.HOURLY, true, List.of());
    private static final Instant START = Instant.parse("2025-07-02T12:00:00Z");

    private final Schedule schedule = new Schedule(HOURS, DELAY, null);

    @Property(seed = "1", tries = 30)
    void noMinuteAndNoDayHoldsMoreCallsThanTheQuota(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 5) int rpm,
            @ForAll @IntRange(min = 1, max = 30) int perDay) {
        VendorAccount account = new VendorAccount("a", "vendor", rpm, perDay);
        Random random = new Random(seed);
        Usage usage = Usage.NONE;
        List<Instant> calls = new ArrayList<>();
        for (Instant now = START;
                now.isBefore(START.plus(Duration.ofDays(4)));
                now = now.plusSeconds(random.nextInt(random.nextInt(10) == 0 ? 7200 : 20))) {
            if (!usage.freeAt(account).isAfter(now)) {
                usage = usage.spent(account, now);
                calls.add(now);
            }
        }

        assertThat(calls).hasSizeGreaterThanOrEqualTo(3 * perDay).allSatisfy(call -> {
            assertThat(calls)
                    .filteredOn(other -> !other.isBefore(call) && other.isBefore(call.plusSeconds(60)))
                    .hasSizeLessThanOrEqualTo(rpm);
            assertThat(calls)
                    .filteredOn(other -> !other.isBefore(call) && other.isBefore(call.plus(Duration.ofDays(1))))
                    .hasSizeLessThanOrEqualTo(perDay);
        });
    }

    /** The days hold a half day, a holiday and a weekend. */
    @Test
    void aPunctualVendorIsAskedOnceForEachBarAndNeverForAnUnfinishedOne() {
        List<Instant> asked = askEveryMinute(5, null, now -> Stream.of(HOURS.lastEndedBy(now), HOURS.endingAfter(now)));

        assertThat(asked.subList(1, asked.size()))
                .hasSize(9)
                .isEqualTo(LocalDate.of(2025, 7, 2)
                        .datesUntil(LocalDate.of(2025, 7, 7))
                        .flatMap(day -> HOURS.on(day).stream())
                        .map(slot -> slot.end().plus(DELAY))
                        .toList());
    }

    @Test
    void aSuspendedStockIsAskedForLessAndLessOften() {
        List<Instant> asked = askEveryMinute(1, 25, now -> Stream.empty());

        assertThat(asked.stream()
                        .dropWhile(time -> time.isBefore(Instant.parse("2025-07-02T20:15:00Z")))
                        .map(time -> time.toString().substring(11, 16)))
                .containsExactly("20:15", "20:30", "21:00", "22:00", "00:00", "04:00", "12:00");
    }

    @Test
    void aRefusalIsNotRepeatedUntilTheFeedStartsAgain() {
        Poll poll = poll(null);
        PollState refused =
                schedule.failed(poll, PollState.NEW, new VendorFailure(VendorFailure.Kind.REFUSAL, "no"), START);
        Instant later = START.plus(Duration.ofDays(9));

        assertThat(schedule.due(List.of(poll), Map.of("bars", refused), later)).isEmpty();
        assertThat(schedule.due(List.of(poll), Map.of("bars", refused.restarted()), later))
                .containsExactly(poll);
    }

    @Test
    void afterDowntimeActionsAreFetchedOnceBeforeTheBars() {
        Poll bars = poll(null);
        Poll actions = new Poll("actions", "actions", Fact.ACTIONS, bars.account(), Duration.ofDays(1), bars.call());
        List<Poll> polls = List.of(bars, actions);
        Instant back = START.plus(Duration.ofDays(7));
        Instant hoursAgo = back.minus(Duration.ofHours(18));

        assertThat(schedule.due(polls, Map.of("bars", upTo(START), "actions", upTo(START)), back))
                .containsExactly(actions, bars);
        assertThat(schedule.due(polls, Map.of("bars", upTo(hoursAgo), "actions", upTo(START)), back))
                .containsExactly(bars, actions);
        assertThat(schedule.due(
                        polls, Map.of("bars", upTo(START), "actions", upTo(back)), back.plus(Duration.ofDays(2))))
                .containsExactly(bars, actions);
    }

    private static PollState upTo(Instant time) {
        return new PollState(time, null, time, 0, false, null, null);
    }

    private List<Instant> askEveryMinute(int days, Integer perDay, Function<Instant, Stream<Slot>> listed) {
        Poll poll = poll(perDay);
        PollState state = PollState.NEW;
        List<Instant> asked = new ArrayList<>();
        for (Instant now = START; !now.isAfter(START.plus(Duration.ofDays(days))); now = now.plusSeconds(60)) {
            if (!schedule.due(List.of(poll), Map.of("bars", state), now).isEmpty()) {
                asked.add(now);
                List<Bar> bars = listed.apply(now)
                        .map(slot -> Bar.of("ACME", Interval.HOURLY, slot, null, null, null, BigDecimal.ONE, null))
                        .toList();
                state = schedule.answered(poll, state, new Harvest(bars, List.of(), List.of(), null, null), now);
            }
        }
        return asked;
    }

    private static Poll poll(Integer perDay) {
        return new Poll("bars", "bars", Fact.BARS, new VendorAccount("a", "vendor", 5, perDay), null, (since, now) -> {
            throw new AssertionError("a schedule makes no call");
        });
    }
}
