package dev.assay.platform.window;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceRequest;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelConfig;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.Parameters;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One filling of one model's window, under the locks of the model and of the accounts. */
final class Refill {
    /** Bounds one transaction. */
    private static final int MOST_CALLS = 500;

    private final Tx tx;
    private final Caller caller;
    private final Work work;
    private final ModelInfo model;
    private final Map<String, Account> accounts;
    private final List<Event> requests = new ArrayList<>();
    private boolean unfinished;

    Refill(Tx tx, Caller caller, Work work, ModelInfo model, Map<String, Account> accounts) {
        this.tx = tx;
        this.caller = caller;
        this.work = work;
        this.model = model;
        this.accounts = accounts;
    }

    /** To be sent once the transaction has committed. */
    List<Event> requests() {
        return requests;
    }

    /** Whether another refill could send more without waiting for a result. */
    boolean unfinished() {
        return unfinished;
    }

    Uni<Void> fill(int size, List<PendingCalls.Tally> tallies, Map<String, Long> waiting) {
        Map<String, Long> outstanding =
                tallies.stream().collect(Collectors.toMap(PendingCalls.Tally::owner, PendingCalls.Tally::sent));
        long room = size - tallies.stream().mapToLong(PendingCalls.Tally::sent).sum();
        Map<String, Long> ready = new HashMap<>(waiting);
        ready.keySet().removeIf(owner -> !isActive(owner));

        // An owner takes no new calls while it has unsent ones, and competes only with those that it can afford.
        Map<String, List<PendingCalls.Unsent>> released = new HashMap<>();
        List<PendingCalls.Tally> behind =
                tallies.stream().filter(tally -> tally.unsent() > 0).toList();
        behind.forEach(tally -> ready.remove(tally.owner()));
        return Loops.each(
                        behind.stream()
                                .filter(tally -> !tally.blocked() && isActive(tally.owner()))
                                .toList(),
                        tally -> affordable(tally.owner()).invoke(calls -> {
                            released.put(tally.owner(), calls);
                            ready.put(tally.owner(), (long) calls.size());
                        }))
                .chain(() -> {
                    Map<String, Integer> shares = Shares.allot((int) Math.min(room, MOST_CALLS), outstanding, ready);
                    unfinished =
                            shares.values().stream().mapToInt(Integer::intValue).sum() == MOST_CALLS;
                    return Loops.each(shares.entrySet(), share -> {
                        List<PendingCalls.Unsent> calls = released.get(share.getKey());
                        unfinished |= calls != null;
                        return calls == null
                                ? take(share.getKey(), share.getValue())
                                : send(calls.subList(0, share.getValue()));
                    });
                });
    }

    private Uni<Void> take(String owner, int share) {
        Allowance allowance = account(owner).allowance();
        return work.take(tx, model.name(), owner, share).chain(taken -> {
            List<PendingCalls.Added> calls = new ArrayList<>();
            List<Work.Settled> tooLarge = new ArrayList<>();
            taken.forEach(pending -> prepare(pending, allowance, calls, tooLarge));
            unfinished |= calls.size() < share;
            Uni<Void> refused = tooLarge.isEmpty() ? Uni.createFrom().voidItem() : work.settle(tx, tooLarge);
            if (allowance.budget() == null) {
                calls.forEach(call -> requests.add(call.request()));
                return refused.chain(() -> PendingCalls.add(tx, model.name(), owner, calls, true));
            }
            return refused.chain(() -> PendingCalls.add(tx, model.name(), owner, calls, false))
                    .chain(() -> affordable(owner))
                    .chain(this::send);
        });
    }

    private void prepare(
            Work.Pending pending, Allowance allowance, List<PendingCalls.Added> calls, List<Work.Settled> tooLarge) {
        Call call = pending.call();
        Cost bound = Cost.NONE;
        if (allowance.budget() != null && model.kind() == ModelConfig.Kind.EMBEDDING) {
            List<String> texts = Objects.requireNonNullElse(call.texts(), List.of());
            bound = Cost.bound(texts.stream().map(Message::user).toList(), 0, model.price());
        } else if (allowance.budget() != null && model.kind() == ModelConfig.Kind.CHAT) {
            int maxTokens = Objects.requireNonNullElse(
                    model.parameters().with(call.parameters()).maxTokens(), Budget.DEFAULT_MAX_TOKENS);
            call = call.with(Parameters.NONE.withMaxTokens(maxTokens));
            bound = Cost.bound(call.messages(), maxTokens, model.price());
        }
        InferenceRequest request = new InferenceRequest(
                pending.id(), caller, allowance.owner(), call, allowance.cache(), pending.sample());
        String json = Json.write(request);
        int bytes = json.getBytes(StandardCharsets.UTF_8).length;
        if (bytes <= Call.MAX_BYTES) {
            calls.add(new PendingCalls.Added(
                    pending.note(), new Event(Topic.INFERENCE_REQUESTS, request.id(), request.id(), json), bound));
        } else {
            String cause =
                    "the prompt takes " + bytes / 1024 + " KiB, and the limit is " + Call.MAX_BYTES / 1024 + " KiB";
            InferenceResult result = InferenceResult.failed(request, new Failure(Failure.Kind.FAILED, cause));
            tooLarge.add(new Work.Settled(allowance.owner(), pending.note(), call, result));
        }
    }

    private Uni<List<PendingCalls.Unsent>> affordable(String owner) {
        return PendingCalls.reserved(tx, owner)
                .chain(reserved -> PendingCalls.unsent(tx, model.name(), owner)
                        .map(calls -> calls.subList(
                                0,
                                account(owner)
                                        .admits(
                                                reserved,
                                                calls.stream()
                                                        .map(PendingCalls.Unsent::bound)
                                                        .toList()))));
    }

    private Uni<Void> send(List<PendingCalls.Unsent> calls) {
        return PendingCalls.markSent(tx, calls).invoke(requests::addAll).replaceWithVoid();
    }

    private boolean isActive(String owner) {
        return accounts.containsKey(owner) && !account(owner).allowance().paused();
    }

    private Account account(String owner) {
        return Objects.requireNonNull(accounts.get(owner));
    }
}
