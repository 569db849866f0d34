package dev.assay.platform.window;

import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Two kinds of work in one window. The first is served first, and a mark on each note says whose result it is. */
public record JoinedWork(Work first, Work second) implements Work {
    private static final String FIRST = "1";
    private static final String SECOND = "2";

    @Override
    public Uni<List<String>> models(Tx tx) {
        return first.models(tx)
                .chain(some -> second.models(tx)
                        .map(more -> Stream.concat(some.stream(), more.stream()).toList()));
    }

    @Override
    public Uni<Map<String, Long>> waiting(Tx tx, String model) {
        return first.waiting(tx, model)
                .chain(some -> second.waiting(tx, model).map(more -> {
                    Map<String, Long> all = new HashMap<>(some);
                    more.forEach((owner, calls) -> all.merge(owner, calls, Long::sum));
                    return all;
                }));
    }

    @Override
    public Uni<List<Pending>> take(Tx tx, String model, String owner, int most) {
        return first.take(tx, model, owner, most).chain(some -> {
            Uni<List<Pending>> rest = some.size() == most
                    ? Uni.createFrom().item(List.of())
                    : second.take(tx, model, owner, most - some.size());
            return rest.map(more ->
                    Stream.concat(marked(FIRST, some), marked(SECOND, more)).toList());
        });
    }

    @Override
    public Uni<Void> settle(Tx tx, List<Settled> results) {
        return settle(tx, first, FIRST, results).chain(() -> settle(tx, second, SECOND, results));
    }

    private static Stream<Pending> marked(String mark, List<Pending> calls) {
        return calls.stream().map(call -> new Pending(call.id(), mark + call.note(), call.call(), call.sample()));
    }

    private static Uni<Void> settle(Tx tx, Work work, String mark, List<Settled> results) {
        List<Settled> own = results.stream()
                .filter(settled -> settled.note().startsWith(mark))
                .map(settled -> new Settled(
                        settled.owner(), settled.note().substring(mark.length()), settled.call(), settled.result()))
                .toList();
        return own.isEmpty() ? Uni.createFrom().voidItem() : work.settle(tx, own);
    }
}
