package dev.assay.platform.engine.store;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.platform.async.Timers;
import dev.assay.platform.engine.Account;
import dev.assay.platform.engine.Alarm;
import dev.assay.platform.engine.CallPage;
import dev.assay.platform.engine.Cost;
import dev.assay.platform.engine.LaneId;
import dev.assay.platform.engine.LaneStore;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Pages;
import dev.assay.platform.storage.Row;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lane's pages and logs in PostgreSQL. It blocks, so it belongs on a worker. */
record SqlLaneStore(Tx tx, LaneId lane) implements LaneStore {
    private static final long OUTSIDE_PAGES = 8;
    private static final String FOR_GATEWAY = "(sent > 0 or waiting > 0)";
    private static final String HEADS = """
            select number, responder, bounds, status, block, sent > 0 and sent_at < now() - $3::bigint * interval '1 ms', ids
            from {schema}.call_page where owner = $1 and lane = $2 and\s""";

    /** The owner's pages with calls for the gateway, but for one lane's. They lack their ids. */
    static Uni<List<CallPage>> statuses(Tx tx, String owner, @Nullable Integer except) {
        return tx.list(
                "select number, responder, bounds, status, block, false, '{}'::text[] from {schema}.call_page"
                        + " where owner = $1 and lane is distinct from $2::int and " + FOR_GATEWAY,
                SqlLaneStore::page,
                owner,
                except);
    }

    @Override
    public Optional<Account> account(boolean lock) {
        return tx.await(Accounts.find(tx, lane.owner(), lock));
    }

    @Override
    public void charge(Account account) {
        tx.await(tx.execute(
                "update {schema}.account set spent = $2 where owner = $1", lane.owner(), Json.write(account.spent())));
    }

    @Override
    public Cost reservedElsewhere() {
        return tx.await(statuses(tx, lane.owner(), lane.place())).stream()
                .map(CallPage::reserved)
                .reduce(Cost.NONE, Cost::plus);
    }

    @Override
    public List<Load> loadsElsewhere() {
        return list("""
                select responder, owner, sum(sent) from {schema}.call_page
                where sent > 0 and (owner, lane) <> ($1, $2) group by responder, owner, lane""", row -> new Load(row.text(0), row.text(1), row.number(2)));
    }

    @Override
    public Optional<ModelInfo> model(String name) {
        return tx.await(
                tx.first("select info from {schema}.model where name = $1", row -> row.json(0, ModelInfo.class), name));
    }

    @Override
    public List<CallPage> pages(Collection<Long> tasks) {
        LongSummaryStatistics range = tasks.stream().mapToLong(Long::longValue).summaryStatistics();
        return list(
                HEADS + FOR_GATEWAY + " union all " + HEADS + "not " + FOR_GATEWAY + """
                 and feed is null and last_task >= $4 and first_task <= $5
                and exists (select from unnest($6::bigint[]) task where task between first_task and last_task) order by 1""",
                SqlLaneStore::page,
                Timers.resend().toMillis(),
                range.getMin(),
                range.getMax(),
                tasks.toArray(Long[]::new));
    }

    @Override
    public List<CallPage> outsidePages(@Nullable Long number) {
        return list(
                HEADS + "not " + FOR_GATEWAY + (number == null ? " limit $4" : " and number = $4"),
                SqlLaneStore::page,
                0L,
                Objects.requireNonNullElse(number, OUTSIDE_PAGES));
    }

    @Override
    public void load(List<CallPage> pages) {
        if (!pages.isEmpty()) {
            Map<Long, CallPage.Body> bodies = new HashMap<>();
            tx.await(tx.list(
                            "select number, calls from {schema}.call_page where number = any($1)",
                            row -> Map.entry(row.number(0), row.page(1)),
                            (Object) numbers(pages)))
                    .forEach(row -> bodies.put(row.getKey(), body(Pages.unpack(row.getValue()))));
            pages.forEach(page ->
                    page.load(Objects.requireNonNull(bodies.get(page.head().number()))));
        }
    }

    @Override
    public void save(List<CallPage> pages) {
        List<CallPage> stored =
                pages.stream().filter(page -> page.head().number() > 0).toList();
        List<CallPage> open = stored.stream().filter(page -> !page.isDone()).toList();
        if (!stored.isEmpty()) {
            tx.await(tx.execute(
                    """
                    with done as (delete from {schema}.call_page where number = any($1))
                    update {schema}.call_page p set status = n.status, sent = n.sent, waiting = n.waiting, block = n.block,
                      sent_at = case when n.renewed = 1 then now() else sent_at end
                    from unnest($2::bigint[], $3::text[], $4::bigint[], $5::bigint[], $6::text[], $7::bigint[])
                      n (number, status, sent, waiting, block, renewed)
                    where p.number = any($2) and p.number = n.number""",
                    numbers(stored.stream().filter(CallPage::isDone).toList()),
                    numbers(open),
                    Columns.texts(open, CallPage::status),
                    Columns.numbers(open, CallPage::sent),
                    Columns.numbers(open, CallPage::waiting),
                    Columns.texts(open, page -> page.block() == null ? null : Json.write(page.block())),
                    Columns.numbers(open, page -> page.isRenewed() ? 1 : 0)));
        }
        pages.stream()
                .filter(page -> page.head().number() == 0 && !page.isDone())
                .forEach(this::insert);
    }

    @Override
    public void keepEarly(List<Early> results) {
        log(true, Columns.numbers(results, Early::task), Columns.jsons(results, result -> result));
    }

    @Override
    public List<Early> takeEarly(long task) {
        return takeLog(true, task, Early.class);
    }

    @Override
    public void appendMessages(Map<Long, List<Message>> byTask) {
        log(
                false,
                Columns.numbers(byTask.entrySet(), Map.Entry::getKey),
                Columns.jsons(byTask.entrySet(), Map.Entry::getValue));
    }

    @Override
    public List<Message> takeMessages(long task) {
        return takeLog(false, task, Message[].class).stream()
                .flatMap(Stream::of)
                .toList();
    }

    @Override
    public void sendOnce(InferenceRequest request) {
        tx.publish(Event.of(Topic.INFERENCE_REQUESTS, request.id(), request));
    }

    private void insert(CallPage page) {
        CallPage.Head head = page.head();
        Optional<Alarm> alarm = Optional.ofNullable(head.alarm());
        LongSummaryStatistics tasks = page.tasks();
        list(
                """
                insert into {schema}.call_page (owner, lane, responder, first_task, last_task, ids, bounds, calls,
                  status, sent, waiting, feed, until, bars)
                values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) returning number""",
                row -> row,
                head.responder(),
                tasks.getMin(),
                tasks.getMax(),
                head.ids().toArray(String[]::new),
                Json.write(head.bounds()),
                Pages.pack(Stream.concat(page.body().calls().stream(), page.body().solvers().stream())
                        .toList()),
                page.status(),
                page.sent(),
                page.waiting(),
                alarm.map(Alarm::feed).orElse(null),
                alarm.map(some -> some.until().atOffset(ZoneOffset.UTC)).orElse(null),
                alarm.map(Alarm::bars).orElse(null));
    }

    private void log(boolean early, Long[] tasks, String[] bodies) {
        if (tasks.length > 0) {
            tx.await(tx.execute(
                    "insert into {schema}.task_log (owner, lane, early, task, body) select $1, $2, $3, * from unnest($4::bigint[], $5::text[])",
                    lane.owner(),
                    lane.place(),
                    early,
                    tasks,
                    bodies));
        }
    }

    private <T> List<T> takeLog(boolean early, long task, Class<T> type) {
        return list("""
                with taken as (delete from {schema}.task_log where (owner, lane, task, early) = ($1, $2, $3, $4) returning number, body)
                select body from taken order by number""", row -> row.json(0, type), task, early);
    }

    /** The lane is $1 and $2. */
    private <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... more) {
        return tx.await(tx.list(
                sql,
                reader,
                Stream.concat(Stream.of(lane.owner(), lane.place()), Arrays.stream(more))
                        .toArray()));
    }

    private static CallPage page(Row row) {
        return new CallPage(
                new CallPage.Head(
                        row.number(0),
                        row.text(1),
                        null,
                        List.of(row.get(6, String[].class)),
                        List.of(row.json(2, Cost[].class))),
                row.text(3),
                row.orNull(4, String.class) == null ? null : row.json(4, CallPage.Block.class),
                row.flag(5));
    }

    private static CallPage.Body body(List<String> texts) {
        return new CallPage.Body(texts.subList(0, texts.size() / 2), texts.subList(texts.size() / 2, texts.size()));
    }

    private static Long[] numbers(List<CallPage> pages) {
        return Columns.numbers(pages, page -> page.head().number());
    }
}
