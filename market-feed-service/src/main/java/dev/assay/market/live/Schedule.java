package dev.assay.market.live;

import dev.assay.calendars.Timetable;
import dev.assay.contracts.source.Bar;
import dev.assay.market.vendors.Harvest;
import dev.assay.market.vendors.Poll;
import dev.assay.market.vendors.VendorFailure;
import dev.assay.platform.config.VendorConfig.Fact;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a live feed's polls are due, and what each call changes. {@code from} is the first day of history to fetch. */
record Schedule(
        Timetable timetable, Duration delay, @Nullable LocalDate from) {
    private static final int MOST_DOUBLINGS = 5;
    private static final Duration DOWNTIME = Duration.ofDays(1);

    /**
     * Bars come first, and then whatever has waited longest. After a day without bars, the actions of that time go
     * before them, or a split would be traded as a fall.
     */
    List<Poll> due(List<Poll> polls, Map<String, PollState> states, Instant now) {
        Function<Poll, PollState> state = poll -> states.getOrDefault(poll.key(), PollState.NEW);
        Instant lastEnd = lastEnd(now);
        Instant newestBar = polls.stream()
                .filter(poll -> poll.fact() == Fact.BARS)
                .map(poll -> state.apply(poll).have())
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(now);
        boolean wasDown = newestBar.isBefore(lastEnd(now.minus(DOWNTIME)));
        Predicate<Poll> missedActions = poll -> wasDown
                && poll.fact() == Fact.ACTIONS
                && state.apply(poll).askedAt().isBefore(newestBar.plus(DOWNTIME));
        return polls.stream()
                .filter(poll -> isDue(poll, state.apply(poll), lastEnd, now))
                .sorted(Comparator.<Poll, Boolean>comparing(missedActions.negate()::test)
                        .thenComparing(poll -> poll.every() != null)
                        .thenComparing(poll -> state.apply(poll).askedAt()))
                .toList();
    }

    @Nullable
    Instant since(Poll poll, PollState state) {
        if (state.resumeAt() != null) {
            return state.resumeAt();
        }
        return state.have() != null || from == null || poll.every() != null
                ? state.have()
                : timetable.market().at(from, LocalTime.MIDNIGHT);
    }

    /** A vendor lists the bar that is under way too. The time is that of the request, not of the reply. */
    List<Bar> finished(Harvest harvest, Instant askedAt) {
        return harvest.bars().stream()
                .filter(bar -> !bar.end().plus(delay).isAfter(askedAt)
                        && (from == null || !bar.date().isBefore(from)))
                .sorted(Comparator.comparing(Bar::start))
                .toList();
    }

    PollState answered(Poll poll, PollState before, Harvest harvest, Instant askedAt) {
        String gap = harvest.gap() == null ? before.gap() : harvest.gap();
        if (poll.every() != null) {
            return new PollState(
                    harvest.resumeAt() == null ? askedAt : before.have(),
                    harvest.resumeAt(),
                    askedAt,
                    0,
                    false,
                    null,
                    gap);
        }
        Instant have = Stream.concat(
                        Stream.ofNullable(before.have()),
                        finished(harvest, askedAt).stream().map(Bar::end))
                .max(Comparator.naturalOrder())
                .orElse(null);
        boolean late = harvest.resumeAt() == null && (have == null || have.isBefore(lastEnd(askedAt)));
        return new PollState(
                have,
                harvest.resumeAt(),
                askedAt,
                late ? missesAfter(poll, before, askedAt) : 0,
                false,
                late ? "the one that ended at " + lastEnd(askedAt) + " has not come" : null,
                gap);
    }

    /** A rate limit is the account's to wait out, and no fault of the poll. */
    PollState failed(Poll poll, PollState before, VendorFailure failure, Instant askedAt) {
        boolean limited = failure.kind() == VendorFailure.Kind.RATE_LIMIT;
        boolean refused = failure.kind() == VendorFailure.Kind.REFUSAL;
        return new PollState(
                before.have(),
                before.resumeAt(),
                askedAt,
                limited ? 0 : missesAfter(poll, before, askedAt),
                refused,
                failure.getMessage() + (refused ? " (not asked again until the feed is started again)" : ""),
                before.gap());
    }

    private boolean isDue(Poll poll, PollState state, Instant lastEnd, Instant now) {
        Duration every = poll.every();
        boolean behind = state.resumeAt() != null
                || state.have() == null
                || (every == null
                        ? state.have().isBefore(lastEnd)
                        : !state.have().plus(every).isAfter(now));
        if (state.refused() || !behind) {
            return false;
        }
        // Where calls are few, a suspended stock must not use them up.
        Duration first = Duration.ofMinutes(poll.account().perDay() == null ? 1 : 15);
        return state.misses() == 0
                || (every == null && state.askedAt().isBefore(lastEnd.plus(delay)))
                || !state.askedAt()
                        .plus(first.multipliedBy(1L << Math.min(state.misses() - 1, MOST_DOUBLINGS)))
                        .isAfter(now);
    }

    /** Each new bar starts the count again. */
    private int missesAfter(Poll poll, PollState before, Instant now) {
        return poll.every() == null && before.askedAt().isBefore(lastEnd(now).plus(delay)) ? 1 : before.misses() + 1;
    }

    /** Of the last bar that should have come by now. */
    private Instant lastEnd(Instant now) {
        return timetable.lastEndedBy(now.minus(delay)).end();
    }
}
