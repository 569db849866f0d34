package dev.assay.platform.engine;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One step of one lane, in one transaction: results are taken in, their tasks go on, new tasks begin, and calls are
 * admitted. The first result of a call wins, so results may come in any order, late or twice.
 */
public final class Turn<C, O> {
    /** Bounds one transaction. */
    private static final int MOST_BEGUN = 500;

    /** A lane begins nothing while so many of its calls wait, so a slow judge's queue has a bound. */
    public static final int MOST_WAITING = 1000;

    /** How many pages one turn of a cancelled lane ends. */
    private static final int MOST_STOPPED = 100;

    /**
     * What a turn is for.
     *
     * @param woken the number of a page whose alarm has gone off
     * @param begins whether new tasks may begin
     */
    public record Input(
            List<InferenceResult> results, @Nullable Long woken, boolean begins) {
        public static final Input NOTHING = new Input(List.of(), null, true);

        public Input with(List<InferenceResult> more) {
            return new Input(Stream.concat(results.stream(), more.stream()).toList(), woken, begins);
        }
    }

    /**
     * What came of it.
     *
     * @param requests to be sent once it has committed
     * @param more whether another turn could do more at once
     * @param emptied whether the lane is cancelled and has no task left
     */
    public record Output(List<InferenceRequest> requests, boolean moved, boolean more, boolean emptied) {}

    /** A call that is over. A wait has no result, and neither has a call that a cancel took back. */
    private record Ended(CallPage page, int index, @Nullable InferenceResult result) {}

    private record Position(CallPage page, int index) {}

    private final Caller caller;
    private final LaneId lane;
    private final LaneStore store;
    private final Windows windows;
    private final Work<C, O> work;
    private final Allowance allowance;
    private final List<CallPage> pages = new ArrayList<>();
    private final Admission admission;
    private final Map<Object, CallPage> filling = new HashMap<>();
    private final Map<Long, Transcript> transcripts = new HashMap<>();
    private final List<Ended> ended = new ArrayList<>();
    private Usage spent = Usage.NONE;
    private boolean stopping;
    private boolean moved;

    private Turn(Caller caller, LaneId lane, LaneStore store, Windows windows, Work<C, O> work, Allowance allowance) {
        this.caller = caller;
        this.lane = lane;
        this.store = store;
        this.windows = windows;
        this.work = work;
        this.allowance = allowance;
        this.admission = new Admission(caller, lane, store, windows, pages);
    }

    /** The lane must be locked. Nothing happens once its owner's account is closed. */
    public static <C, O> Output take(
            Caller caller, LaneId lane, LaneStore store, Windows windows, Work<C, O> work, Input input) {
        return store.account(false)
                .map(account -> new Turn<>(caller, lane, store, windows, work, account.allowance()).take(input))
                .orElse(new Output(List.of(), false, false, false));
    }

    private Output take(Input input) {
        include(store.pages(input.results().stream()
                .flatMap(result -> CallId.parse(result.id()).stream())
                .map(CallId::task)
                .toList()));
        accept(input.results());
        if (input.woken() != null) {
            include(store.outsidePages(input.woken())).forEach(this::endAll);
        }
        work.arrived().forEach(next -> apply(next, 0));
        advanceEnded();
        boolean more = work.isCancelled() ? stop() : input.begins() && !allowance.paused() && begin();
        List<InferenceRequest> requests = send();
        store.save(pages.stream().filter(CallPage::isChanged).toList());
        store.appendMessages(transcripts.entrySet().stream()
                .filter(each -> !each.getValue().added().isEmpty())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().added())));
        return new Output(requests, moved, more, stopping && !more);
    }

    /** Gives those pages as the turn holds them. */
    private List<CallPage> include(List<CallPage> stored) {
        Map<Long, CallPage> known = new HashMap<>();
        pages.forEach(page -> known.put(page.head().number(), page));
        stored.stream().filter(page -> !known.containsKey(page.head().number())).forEach(pages::add);
        return stored.stream()
                .map(page -> known.getOrDefault(page.head().number(), page))
                .toList();
    }

    private void accept(List<InferenceResult> results) {
        Map<String, InferenceResult> byId = new HashMap<>();
        // Of a call that was refused and then made after all, the result that was paid for counts.
        results.forEach(result -> byId.merge(result.id(), result, (first, later) -> first.wasMade() ? first : later));
        List<Position> found = new ArrayList<>();
        for (CallPage page : pages) {
            IntStream.range(0, page.head().ids().size())
                    .filter(index -> page.state(index) != CallPage.DONE
                            && byId.containsKey(page.head().ids().get(index)))
                    .forEach(index -> found.add(new Position(page, index)));
        }
        load(found.stream().map(Position::page));
        found.forEach(at -> accept(
                at.page(),
                at.index(),
                Objects.requireNonNull(byId.get(at.page().head().ids().get(at.index())))));
    }

    private void accept(CallPage page, int index, InferenceResult result) {
        if (result.wasMade()) {
            windows.count(page.head().responder());
            end(page, index, result);
        } else if (page.state(index) == CallPage.SENT) {
            page.set(index, CallPage.WAITING);
            if (result.failedAs(Failure.Kind.BLOCKED)) {
                String cause = Objects.requireNonNull(result.failure()).message();
                page.block(new CallPage.Block(page.head().responder() + ": " + cause, allowance.sequence()));
            }
        } else {
            return;
        }
        CallId id = page.id(index);
        spent = spent.plus(result.usage());
        work.book(id, new Exchange(id.place(), page.call(index).call(), result));
    }

    private void end(CallPage page, int index, @Nullable InferenceResult result) {
        page.set(index, CallPage.DONE);
        ended.add(new Ended(page, index, result));
        moved = true;
    }

    private void endAll(CallPage page) {
        IntStream.concat(page.at(CallPage.WAITING), page.at(CallPage.OUTSIDE)).forEach(index -> end(page, index, null));
    }

    /** A task goes on when the last call of its round has ended. Until then its results are kept aside. */
    private void advanceEnded() {
        while (!ended.isEmpty()) {
            load(ended.stream().map(Ended::page));
            Map<Long, List<Ended>> byTask = ended.stream()
                    .collect(Collectors.groupingBy(
                            each -> each.page().id(each.index()).task(), TreeMap::new, Collectors.toList()));
            ended.clear();
            Set<Long> incomplete = byTask.values().stream().allMatch(Turn::isWholeRound) ? Set.of() : openTasks();
            List<LaneStore.Early> early = new ArrayList<>();
            byTask.forEach((task, calls) -> {
                List<LaneStore.Early> round = new ArrayList<>(
                        calls.stream().map(call -> early(task, call)).toList());
                if (incomplete.contains(task)) {
                    early.addAll(round);
                } else {
                    round.addAll(isWholeRound(calls) ? List.of() : store.takeEarly(task));
                    advance(calls.get(0).page().id(calls.get(0).index()), round);
                }
            });
            store.keepEarly(early);
        }
    }

    private static boolean isWholeRound(List<Ended> calls) {
        return calls.size() == calls.get(0).page().id(calls.get(0).index()).calls();
    }

    private Set<Long> openTasks() {
        return pages.stream()
                .flatMap(page -> IntStream.range(0, page.head().ids().size())
                        .filter(index -> page.state(index) != CallPage.DONE)
                        .mapToObj(index -> page.id(index).task()))
                .collect(Collectors.toSet());
    }

    private static LaneStore.Early early(long task, Ended call) {
        CallPage page = call.page();
        InferenceResult result = call.result();
        return new LaneStore.Early(
                task,
                result == null
                        ? null
                        : new Exchange(
                                page.id(call.index()).place(),
                                page.call(call.index()).call(),
                                result),
                page.body().solvers().get(call.index()));
    }

    private void advance(CallId id, List<LaneStore.Early> calls) {
        String saved = calls.stream()
                .map(LaneStore.Early::solver)
                .filter(json -> !json.isEmpty())
                .findAny()
                .orElseThrow();
        Solver<C, O> solver = Json.read(saved, work.solverType());
        Round round = round(
                id.task(),
                calls.stream()
                        .flatMap(call -> Stream.ofNullable(call.exchange()))
                        .sorted(Comparator.comparingInt(Exchange::place))
                        .toList());
        if (stopping) {
            cancel(solver, round);
        } else {
            apply(solver.advanceOrStop(work.context(), round), id.round() + 1);
        }
    }

    private Round round(long task, List<Exchange> exchanges) {
        return new Round(
                exchanges, transcripts.computeIfAbsent(task, unused -> new Transcript(() -> store.takeMessages(task))));
    }

    private void apply(Next<C, O> next, int round) {
        if (next instanceof Next.Ask<C, O> ask) {
            if (stopping) {
                cancel(ask.solver(), round(ask.solver().task(), List.of()));
            } else {
                ask(ask.solver(), ask.calls(), round);
            }
        } else if (next instanceof Next.Wait<C, O> wait) {
            Solver<C, O> solver = wait.solver();
            String id = new CallId(solver.id(), lane, solver.task(), round, 0, 1).text();
            pageFor(wait.alarm().feed(), wait.alarm()).add(id, CallPage.OUTSIDE, null, Json.write(solver), null);
        } else {
            work.finish(((Next.Done<C, O>) next).outcome(), stopping).forEach(further -> apply(further, 0));
        }
    }

    private void cancel(Solver<C, O> solver, Round round) {
        apply(new Next.Done<>(solver.stop(work.context(), round, "the run was cancelled")), 0);
    }

    private void ask(Solver<C, O> solver, List<Call> calls, int round) {
        long sample = Ids.seed(solver.sample(), round);
        for (int place = 0; place < calls.size(); place++) {
            String id = new CallId(solver.id(), lane, solver.task(), round, place, calls.size()).text();
            boolean posted = work.post(id, solver, calls.get(place));
            boolean budgeted = !posted && allowance.budget() != null;
            Call call = budgeted ? admission.limited(calls.get(place)) : calls.get(place);
            CallPage page = pageFor(call.model(), null);
            int index = page.add(
                    id,
                    posted ? CallPage.OUTSIDE : CallPage.WAITING,
                    new CallPage.Stored(call, sample),
                    place == 0 ? Json.write(solver) : "",
                    budgeted ? admission.bound(call) : null);
            if (!posted) {
                excess(page.body().calls().get(index))
                        .ifPresent(failure -> end(page, index, new InferenceResult(id, call.model(), null, failure)));
            }
        }
    }

    private static Optional<Failure> excess(String call) {
        // A character takes at most three bytes, so most calls need no encoding to be measured.
        int bytes = call.length() <= Call.MAX_BYTES / 3 ? 0 : call.getBytes(StandardCharsets.UTF_8).length;
        return bytes <= Call.MAX_BYTES
                ? Optional.empty()
                : Optional.of(new Failure(
                        Failure.Kind.FAILED,
                        "the prompt takes " + bytes / 1024 + " KiB, and the limit is " + Call.MAX_BYTES / 1024
                                + " KiB"));
    }

    private CallPage pageFor(String responder, @Nullable Alarm alarm) {
        return filling.compute(alarm == null ? responder : alarm, (key, last) -> {
            if (last != null && !last.isFull()) {
                return last;
            }
            CallPage page = CallPage.empty(responder, alarm);
            pages.add(page);
            return page;
        });
    }

    /** Gives whether another turn could begin more. */
    private boolean begin() {
        List<Next<C, O>> begun = room() > 0 ? work.begin(room()) : List.of();
        begun.forEach(next -> apply(next, 0));
        advanceEnded();
        moved |= !begun.isEmpty();
        return !begun.isEmpty() && room() > 0;
    }

    private int room() {
        return pages.stream().mapToInt(CallPage::waiting).sum() >= MOST_WAITING
                ? 0
                : (int) Math.min(MOST_BEGUN, work.model().map(admission::room).orElse(Long.MAX_VALUE));
    }

    /** Ends a cancelled lane's tasks, once the calls that it has paid for are in. Gives whether some may be left. */
    private boolean stop() {
        if (pages.stream().anyMatch(page -> page.sent() > 0)) {
            return false;
        }
        stopping = true;
        boolean moreOutside = !include(store.outsidePages(null)).isEmpty();
        List<CallPage> some = pages.stream()
                .filter(page -> !page.isDone())
                .limit(MOST_STOPPED)
                .toList();
        load(some.stream());
        some.stream()
                .flatMap(page -> page.at(CallPage.WAITING)
                        .mapToObj(index -> page.call(index).call()))
                .flatMap(call -> call.reset().stream())
                .distinct()
                // Under another owner, since this one's calls are withdrawn.
                .forEach(reset -> store.sendOnce(new InferenceRequest(
                        Ids.of(lane.owner(), Json.write(reset)), caller, lane.owner() + "-resets", reset, false, 0)));
        some.forEach(this::endAll);
        advanceEnded();
        return moreOutside || some.size() == MOST_STOPPED;
    }

    /** The account is read anew under its lock, so that no call goes out after a pause or beyond the budget. */
    private List<InferenceRequest> send() {
        if (spent.equals(Usage.NONE) && pages.stream().allMatch(page -> page.waiting() == 0 && !page.isOverdue())) {
            return List.of();
        }
        return store.account(true)
                .map(account -> {
                    Account charged =
                            new Account(account.allowance(), account.spent().plus(spent));
                    if (!spent.equals(Usage.NONE)) {
                        store.charge(charged);
                    }
                    return admission.admit(charged);
                })
                .orElse(List.of());
    }

    private void load(Stream<CallPage> needed) {
        store.load(needed.filter(page -> !page.isLoaded()).distinct().toList());
    }
}
