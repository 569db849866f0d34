package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Parameters;
import dev.assay.platform.engine.Account;
import dev.assay.platform.engine.CallPage;
import dev.assay.platform.engine.Cost;
import dev.assay.platform.engine.LaneStore;
import dev.assay.platform.records.InferenceRequest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The engine's tables in memory. Rows never change, so that a copy of the maps is a snapshot to roll back to. */
final class MemoryStore {
    static final int CONCURRENCY = 3;

    private record Row(
            int lane, CallPage.Head head, CallPage.Body body, String status, CallPage.Block block, boolean overdue) {
        CallPage page() {
            return new CallPage(head, status, block, overdue);
        }
    }

    private record Logged(int lane, long task, Object entry) {}

    private final SortedMap<Long, Row> rows = new TreeMap<>();
    private final List<Logged> log = new ArrayList<>();
    final List<InferenceRequest> resets = new ArrayList<>();
    Account account;
    private long numbers;

    MemoryStore(Account account) {
        this.account = account;
    }

    MemoryStore copy() {
        MemoryStore copy = new MemoryStore(account);
        copy.rows.putAll(rows);
        copy.log.addAll(log);
        copy.resets.addAll(resets);
        copy.numbers = numbers;
        return copy;
    }

    boolean isEmpty() {
        return rows.isEmpty() && log.isEmpty();
    }

    List<CallPage> pages() {
        return rows.values().stream().map(Row::page).toList();
    }

    void letTimePass() {
        rows.replaceAll((number, row) -> new Row(row.lane, row.head, row.body, row.status, row.block, true));
    }

    LaneStore lane(int place) {
        return new LaneStore() {
            private Stream<CallPage> pagesOf(boolean own) {
                return rows.values().stream()
                        .filter(row -> (row.lane == place) == own)
                        .map(Row::page);
            }

            private <T> List<T> take(long task, Class<T> type) {
                List<Logged> found = log.stream()
                        .filter(each -> each.lane == place && each.task == task && type.isInstance(each.entry))
                        .toList();
                log.removeAll(found);
                return found.stream().map(each -> type.cast(each.entry)).toList();
            }

            @Override
            public Optional<Account> account(boolean lock) {
                return Optional.of(account);
            }

            @Override
            public void charge(Account charged) {
                account = charged;
            }

            @Override
            public Cost reservedElsewhere() {
                return pagesOf(false).map(CallPage::reserved).reduce(Cost.NONE, Cost::plus);
            }

            @Override
            public List<Load> loadsElsewhere() {
                return rows.values().stream()
                        .filter(row -> row.lane != place && row.page().sent() > 0)
                        .collect(Collectors.groupingBy(
                                row -> Map.entry(row.lane, row.head.responder()),
                                Collectors.summingLong(row -> row.page().sent())))
                        .entrySet()
                        .stream()
                        .map(each -> new Load(
                                each.getKey().getValue(), account.allowance().owner(), each.getValue()))
                        .toList();
            }

            @Override
            public Optional<ModelInfo> model(String name) {
                ModelKind kind = name.equals(ToySuite.SERVER) ? ModelKind.MEMORY : ModelKind.CHAT;
                return Optional.of(new ModelInfo(
                        name,
                        "",
                        name,
                        kind,
                        false,
                        CONCURRENCY,
                        null,
                        null,
                        Parameters.NONE.withMaxTokens(100),
                        null,
                        null,
                        null));
            }

            @Override
            public List<CallPage> pages(Collection<Long> tasks) {
                return pagesOf(true)
                        .filter(page -> page.sent() + page.waiting() > 0
                                || tasks.stream()
                                        .anyMatch(task -> task >= page.tasks().getMin()
                                                && task <= page.tasks().getMax()))
                        .toList();
            }

            @Override
            public List<CallPage> outsidePages(Long number) {
                return pagesOf(true)
                        .filter(page -> page.sent() + page.waiting() == 0)
                        .limit(1)
                        .toList();
            }

            @Override
            public void load(List<CallPage> pages) {
                pages.forEach(page -> page.load(rows.get(page.head().number()).body));
            }

            @Override
            public void save(List<CallPage> pages) {
                for (CallPage page : pages) {
                    CallPage.Head head = page.head();
                    Row old = rows.remove(head.number());
                    long number = old == null ? ++numbers : head.number();
                    if (!page.isDone()) {
                        rows.put(
                                number,
                                new Row(
                                        place,
                                        new CallPage.Head(
                                                number, head.responder(), head.alarm(), head.ids(), head.bounds()),
                                        old == null ? page.body() : old.body,
                                        page.status(),
                                        page.block(),
                                        old != null && old.overdue && !page.isRenewed()));
                    }
                }
            }

            @Override
            public void keepEarly(List<Early> results) {
                results.forEach(
                        early -> log.add(new Logged(place, early.task(), Json.read(Json.write(early), Early.class))));
            }

            @Override
            public List<Early> takeEarly(long task) {
                return take(task, Early.class);
            }

            @Override
            public void appendMessages(Map<Long, List<Message>> byTask) {
                byTask.forEach((task, said) -> said.forEach(message -> log.add(new Logged(place, task, message))));
            }

            @Override
            public List<Message> takeMessages(long task) {
                return take(task, Message.class);
            }

            @Override
            public void sendOnce(InferenceRequest request) {
                resets.add(request);
            }
        };
    }
}
