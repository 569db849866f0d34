package dev.assay.market.replay;

import static dev.assay.market.replay.Programmes.version;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.calendars.Market;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.SourceRef;
import dev.assay.market.feeds.Feed;
import dev.assay.market.feeds.FeedEvents;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.NewsRequest;
import dev.assay.market.queries.Position;
import dev.assay.platform.config.FeedConfig;
import dev.assay.platform.messaging.Event;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.NotFoundException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays data on a clock of its own. The clock moves in the transaction that publishes what it has passed. */
final class Replay implements Feed {
    private static final long SMALLEST_DEBT_MILLIS = 100;

    private final String name;
    private final FeedConfig config;
    private final Replays with;
    private final String definition;

    /** Step 0 is a replay that was never started. The time is the database's, which replicas share. */
    private record Saved(long step, @Nullable Progress progress, long realTime) {}

    Replay(String name, FeedConfig config, Replays with) {
        this.name = name;
        this.config = config;
        this.with = with;
        definition = Ids.of(Json.canonical(((ObjectNode) Json.tree(config)).without("speed")));
    }

    @Override
    public FeedInfo info() {
        Progress progress;
        try {
            progress = current();
        } catch (BadInput | NotFoundException unplayable) {
            return new FeedInfo(
                    name,
                    config.kind(),
                    FeedInfo.State.STOPPED,
                    Instant.EPOCH,
                    List.of(),
                    null,
                    null,
                    null,
                    config.speed(),
                    0,
                    0,
                    unplayable.getMessage());
        }
        Programme programme = progress.programme();
        return new FeedInfo(
                name,
                config.kind(),
                progress.state(),
                progress.clock(),
                programme.symbols(),
                programme.index(),
                programme.timetable(),
                programme.adjusted(),
                progress.speed(),
                progress.bars(),
                progress.news(),
                progress.state() == FeedInfo.State.STOPPED
                        ? with.programmes.loss(programme).orElse(null)
                        : null);
    }

    @Override
    public void start(@Nullable Double speed) {
        change(saved -> {
            Progress last = saved.progress();
            Progress next = last != null
                            && last.state() != FeedInfo.State.FINISHED
                            && with.programmes.loss(last.programme()).isEmpty()
                    ? last
                    : beginning(last == null ? 1 : last.pass() + 1);
            // Actions that contradict the prices are refused here, and not in the middle of someone's run.
            actions(next.programme());
            return next.in(FeedInfo.State.RUNNING, Objects.requireNonNullElse(speed, next.speed()), saved.realTime());
        });
    }

    @Override
    public void stop() {
        change(saved -> {
            Progress last = saved.progress();
            return last != null && last.state() == FeedInfo.State.RUNNING
                    ? last.in(FeedInfo.State.STOPPED, last.speed(), saved.realTime())
                    : null;
        });
    }

    @Override
    public boolean advance() {
        Saved saved = load();
        Progress progress = saved.progress();
        if (progress == null || progress.state() != FeedInfo.State.RUNNING) {
            return false;
        }
        Programme programme = progress.programme();
        if (with.programmes.loss(programme).isPresent()) {
            save(saved, progress.in(FeedInfo.State.STOPPED, progress.speed(), saved.realTime()), List.of());
            return false;
        }
        Instant since = progress.clock().plusMillis(1);
        Instant target = withinOnePage(programme, since, progress.target(saved.realTime()));
        List<Bar> bars = barsBetween(programme, since, target);
        List<News> news = Position.all(after -> news(
                programme,
                new NewsRequest(new NewsQuery(programme.symbols(), since, target), after, NewsRequest.LARGEST_PAGE)));
        FeedEvents events = new FeedEvents(name, Ids.of(definition, progress.pass()));
        Progress next = progress.movedTo(target, saved.realTime(), bars.size(), news.size());
        return save(
                        saved,
                        next,
                        Stream.concat(
                                        news.stream().flatMap(each -> events.news(each, programme.symbols()).stream()),
                                        bars.stream().map(bar -> events.bar(bar, 0)))
                                .toList())
                && next.owed(saved.realTime()) > SMALLEST_DEBT_MILLIS;
    }

    @Override
    public Page<Bar> bars(BarRequest request) {
        Progress progress = current();
        SourceRef prices = progress.programme().prices();
        BarRequest known = request.within(progress.programme().symbols(), progress.clock());
        return prices == null || known.query().symbols().isEmpty()
                ? new Page<>(List.of(), null)
                : with.prices
                        .bars(prices.name(), version(prices), known)
                        .await()
                        .indefinitely();
    }

    @Override
    public Page<News> news(NewsRequest request) {
        Progress progress = current();
        return news(progress.programme(), request.within(progress.programme().symbols(), progress.clock()))
                .await()
                .indefinitely();
    }

    @Override
    public List<Action> actions() {
        Progress progress = current();
        return actions(progress.programme()).stream()
                .filter(action -> !action.knownAt().isAfter(progress.clock()))
                .toList();
    }

    private List<Action> actions(Programme programme) {
        SourceRef actions = programme.actions();
        SourceRef prices = programme.prices();
        return actions == null || prices == null
                ? List.of()
                : with.actions.lackingIn(actions.name(), version(actions), prices.name(), version(prices)).stream()
                        .filter(action -> programme.symbols().contains(action.symbol()))
                        .toList();
    }

    private Uni<Page<News>> news(Programme programme, NewsRequest request) {
        SourceRef news = programme.news();
        return news == null
                ? Uni.createFrom().item(new Page<>(List.of(), null))
                : with.news.page(news.name(), version(news), request);
    }

    /** Dense news shortens the step, so that a step stays small. */
    private Instant withinOnePage(Programme programme, Instant since, Instant target) {
        Page<News> page = news(
                        programme,
                        new NewsRequest(
                                new NewsQuery(programme.symbols(), since, target),
                                Position.START,
                                NewsRequest.LARGEST_PAGE))
                .await()
                .indefinitely();
        return page.next() == null
                ? target
                : page.items().get(page.items().size() - 1).knownAt();
    }

    private List<Bar> barsBetween(Programme programme, Instant since, Instant target) {
        SourceRef prices = programme.prices();
        if (prices == null) {
            return List.of();
        }
        Market market = Market.of(programme.symbols().get(0));
        return with
                .prices
                .all(
                        prices.name(),
                        version(prices),
                        new BarQuery(programme.symbols(), market.dateAt(since), market.dateAt(target), target))
                .stream()
                .filter(bar -> !bar.knownAt().isBefore(since))
                .sorted(Comparator.comparing(Bar::knownAt))
                .toList();
    }

    private Progress current() {
        return Objects.requireNonNullElseGet(load().progress(), () -> beginning(1));
    }

    private Progress beginning(int pass) {
        Programme programme = with.programmes.of(config);
        return Progress.before(programme, pass, Objects.requireNonNullElse(config.speed(), programme.usualSpeed()));
    }

    /** Tries until no step comes in between. The change gives null to leave things as they are. */
    private void change(Function<Saved, @Nullable Progress> change) {
        Saved saved;
        Progress next;
        do {
            saved = load();
            next = change.apply(saved);
        } while (next != null && !save(saved, next, List.of()));
    }

    private Saved load() {
        return with.store.await(tx -> tx.one(
                """
                select coalesce(step, 0), progress, (extract(epoch from clock_timestamp()) * 1000)::bigint
                from (select) once left join {schema}.replays on name = $1 and definition = $2
                """,
                row -> new Saved(row.number(0), row.number(0) == 0 ? null : row.json(1, Progress.class), row.number(2)),
                name,
                definition));
    }

    /** False if another replica or request was first. */
    private boolean save(Saved before, Progress next, List<Event> events) {
        return with.store.await(tx -> tx.update("""
                insert into {schema}.replays (name, definition, step, progress) values ($1, $2, $3::bigint + 1, $4)
                on conflict (name, definition) do update set step = excluded.step, progress = excluded.progress
                where replays.step = $3
                """, name, definition, before.step(), Json.write(next))
                .map(rows -> {
                    if (rows > 0) {
                        events.forEach(tx::publish);
                    }
                    return rows > 0;
                }));
    }
}
