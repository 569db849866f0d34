package dev.assay.market.live;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.market.MarketStore;
import dev.assay.market.feeds.Feed;
import dev.assay.market.feeds.FeedEvents;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.Facts;
import dev.assay.market.queries.NewsRequest;
import dev.assay.market.vendors.Harvest;
import dev.assay.market.vendors.Line;
import dev.assay.market.vendors.Poll;
import dev.assay.market.vendors.VendorAccount;
import dev.assay.market.vendors.VendorFailure;
import dev.assay.market.vendors.Vendors;
import dev.assay.platform.config.FeedConfig;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.ServiceUnavailableException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Polls vendors, one call at a time across all replicas. A fact is known from when it was received. */
public final class LiveFeed implements Feed {
    private static final int MOST_TROUBLES = 3;

    /** Alpha Vantage's free plan also refuses two calls in a second. */
    private static final Duration LONGEST_GAP = Duration.ofMillis(1_100);

    private final String name;
    private final FeedConfig config;
    private final MarketStore store;
    private final List<Poll> polls;
    private final Schedule schedule;
    private final LiveRow row;
    private final LiveFacts facts;
    private final Quotas quotas;

    public LiveFeed(String name, FeedConfig config, Vendors vendors, MarketStore store) {
        this.name = name;
        this.config = config;
        this.store = store;
        polls = vendors.polls();
        schedule = new Schedule(vendors.timetable(), config.barDelay(), config.from());
        String definition = Ids.of(
                config.barInterval(),
                vendors.barVendor().map(vendor -> vendor.vendor().word()).orElse(""),
                String.valueOf(config.clock()));
        row = new LiveRow(store, name, definition);
        facts = new LiveFacts(new FeedEvents(name, definition), config.allSymbols(), config.barInterval());
        quotas = new Quotas(store);
    }

    @Override
    public FeedInfo info() {
        try {
            LiveRow.State state = row.at(now());
            return info(state, state.running() ? trouble(state) : null);
        } catch (ServiceUnavailableException noClock) {
            return info(row.at(Instant.EPOCH), noClock.getMessage());
        }
    }

    private FeedInfo info(LiveRow.State state, @Nullable String trouble) {
        boolean hasBars = polls.stream().anyMatch(poll -> poll.every() == null);
        return new FeedInfo(
                name,
                FeedInfo.Kind.LIVE,
                state.running() ? FeedInfo.State.RUNNING : FeedInfo.State.STOPPED,
                state.present(),
                config.allSymbols(),
                null,
                hasBars ? schedule.timetable() : null,
                hasBars ? Adjustment.NONE : null,
                null,
                state.bars(),
                state.news(),
                trouble);
    }

    @Override
    public void start(@Nullable Double speed) {
        if (speed != null) {
            throw new BadInput("feed '" + name + "' is live, and has no speed");
        }
        row.setRunning(true);
    }

    @Override
    public void stop() {
        row.setRunning(false);
    }

    @Override
    public boolean advance() {
        LiveRow.State seen = row.running().orElse(null);
        if (seen == null) {
            return false;
        }
        Instant now = now();
        String token = UUID.randomUUID().toString();
        // Looking first keeps an idle feed from writing.
        LiveRow.State state =
                next(seen, now).isEmpty() ? null : row.lease(seen.id(), token).orElse(null);
        if (state == null) {
            return false;
        }
        try {
            Optional<Poll> poll = next(state, now).filter(due -> quotas.spend(due.account(), now));
            poll.ifPresent(due -> call(due, state, token, now));
            return poll.isPresent();
        } finally {
            row.release(state.id(), token);
        }
    }

    @Override
    public Page<Bar> bars(BarRequest request) {
        LiveRow.State state = row.at(now());
        return store.await(tx -> Facts.bars(
                tx,
                "(select * from {schema}.feed_bars where revision = 0) first_published",
                "known_at",
                state.id(),
                config.barInterval(),
                config.allSymbols(),
                request.within(config.allSymbols(), state.present())));
    }

    @Override
    public Page<News> news(NewsRequest request) {
        LiveRow.State state = row.at(now());
        return store.await(tx ->
                Facts.news(tx, "{schema}.feed_news", state.id(), request.within(config.allSymbols(), state.present())));
    }

    @Override
    public List<Action> actions() {
        long id = row.at(now()).id();
        return store.await(tx -> Facts.actions(tx, "{schema}.feed_actions", id));
    }

    private Optional<Poll> next(LiveRow.State state, Instant now) {
        Map<VendorAccount, Instant> freeAt = new HashMap<>();
        return schedule.due(polls, state.polls(), now).stream()
                .filter(poll -> !freeAt.computeIfAbsent(
                                poll.account(), account -> quotas.usage(account).freeAt(account))
                        .isAfter(now))
                .findFirst();
    }

    private void call(Poll poll, LiveRow.State state, String token, Instant askedAt) {
        PollState before = state.of(poll);
        try {
            Harvest harvest = poll.call().make(schedule.since(poll, before), askedAt);
            quotas.change(poll.account(), Usage::answered);
            row.record(
                    state.id(),
                    token,
                    poll,
                    schedule.answered(poll, before, harvest, askedAt),
                    now(),
                    (tx, knownAt) -> facts.add(tx, state.id(), schedule.finished(harvest, askedAt), harvest, knownAt));
        } catch (VendorFailure failure) {
            fail(poll, state, token, askedAt, failure);
        } catch (IllegalArgumentException | DateTimeException unusable) {
            // Left to the next turn, the same reply would be fetched until the quota was gone.
            fail(
                    poll,
                    state,
                    token,
                    askedAt,
                    new VendorFailure(
                            VendorFailure.Kind.OTHER,
                            "the reply could not be stored ("
                                    + unusable.getClass().getSimpleName() + ")"));
        }
        LockSupport.parkNanos(Math.min(
                LONGEST_GAP.toNanos(),
                Duration.ofMinutes(1).toNanos() / poll.account().rpm()));
    }

    private void fail(Poll poll, LiveRow.State state, String token, Instant askedAt, VendorFailure failure) {
        if (failure.kind() == VendorFailure.Kind.RATE_LIMIT) {
            quotas.change(poll.account(), usage -> usage.limited(askedAt));
        }
        row.record(
                state.id(),
                token,
                poll,
                schedule.failed(poll, state.of(poll), failure, askedAt),
                askedAt,
                (tx, knownAt) -> Uni.createFrom().item(LiveFacts.Added.NOTHING));
    }

    private @Nullable String trouble(LiveRow.State state) {
        List<String> troubles = new ArrayList<>();
        // First, because it makes every symbol's bar look late.
        int year = schedule.timetable().market().dateAt(state.present()).getYear();
        if (!schedule.timetable().knowsHolidaysOf(year)) {
            troubles.add("the holidays of " + year + " are not known; list them under closed");
        }
        schedule.due(polls, state.polls(), state.present()).stream()
                .map(Poll::account)
                .distinct()
                .forEach(account -> {
                    Instant freeAt = quotas.usage(account).freeAt(account);
                    if (freeAt.isAfter(state.present())) {
                        troubles.add("the quota of " + account.name() + " allows no call before "
                                + freeAt.truncatedTo(ChronoUnit.SECONDS));
                    }
                });
        for (Poll poll : polls) {
            Stream.of(state.of(poll).trouble(), state.of(poll).gap())
                    .filter(Objects::nonNull)
                    .forEach(words -> troubles.add(poll.name() + ": " + words));
        }
        String more = troubles.size() > MOST_TROUBLES ? "; and " + (troubles.size() - MOST_TROUBLES) + " more" : "";
        return troubles.isEmpty()
                ? null
                : troubles.stream().limit(MOST_TROUBLES).collect(Collectors.joining("; ", "", more));
    }

    private Instant now() {
        try {
            return (config.clock() == null ? Instant.now() : Instant.parse(Line.text(config.clock())))
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (VendorFailure | DateTimeException e) {
            throw new ServiceUnavailableException("the clock of feed '" + name + "' gave no time");
        }
    }
}
