package dev.assay.gateway.quota;

import dev.assay.gateway.provider.Attempt;
import dev.assay.gateway.shared.Replica;
import dev.assay.platform.config.ModelsFile;
import java.util.ArrayList;
import java.util.List;

/** Starts the calls of the models that share a quota, as fast as its limits allow on all replicas together. */
public final class Quota {
    private static final int MAX_ASKED = 128;
    private static final long SHORTEST_WAIT_MILLIS = 5;
    private static final long LONGEST_POLL_MILLIS = 250;

    /** Another replica's refund may end a long wait early. */
    private static final long LONGEST_WAIT_MILLIS = 1000;

    private final Replica replica;
    private final Ledger ledger;
    private final int concurrency;
    private final List<Line> lines = new ArrayList<>();

    private int flying;
    private int turn;
    private long poll = SHORTEST_WAIT_MILLIS;
    private long timer = -1;
    private boolean syncing;
    private boolean changed;

    /** One model's waiting calls. */
    public interface Line {
        /** The tokens to reserve for each of its next calls, in order. */
        List<Long> wanted(int most);

        /** Starts its next call. False if it no longer has one. */
        boolean start(Permit permit);
    }

    /**
     * Leave to make one call.
     *
     * @param tokens those reserved for it
     * @param cuts how often the pace had been cut when it was given
     */
    public record Permit(long tokens, long cuts) {}

    private record Wish(Line line, long tokens) {}

    public Quota(Replica replica, ModelsFile.Quota limits, int concurrency) {
        this.replica = replica;
        this.ledger = new Ledger(replica, limits, concurrency);
        this.concurrency = concurrency;
    }

    public void serve(Line line) {
        lines.add(line);
    }

    /** Says that a line may have a call to make. */
    public void wake() {
        changed = true;
        if (!syncing) {
            syncing = true;
            replica.soon(this::sync);
        }
    }

    /** Frees a call's slot, and settles its reservation on what it used. */
    public void finished(Permit permit, Attempt attempt) {
        flying--;
        long unused = permit.tokens() - attempt.usage().tokens();
        if (attempt instanceof Attempt.Failed failed) {
            if (failed.cause() == Attempt.Cause.THROTTLED) {
                ledger.refused(permit.cuts(), failed.hint());
            }
            // The provider may well have done the work of a call that timed out.
            ledger.refund(failed.cause() == Attempt.Cause.TIMEOUT ? 0 : unused);
        } else {
            ledger.answered();
            ledger.refund(unused);
        }
        wake();
    }

    private void sync() {
        replica.vertx().cancelTimer(timer);
        changed = false;
        List<Wish> wishes = wishes(Math.min(MAX_ASKED, concurrency - flying));
        ledger.sync(flying, wishes.stream().map(Wish::tokens).toList()).onSuccess(grant -> {
            wishes.subList(0, grant.calls()).forEach(wish -> start(wish, grant.cuts()));
            poll = grant.calls() > 0 ? SHORTEST_WAIT_MILLIS : Math.min(LONGEST_POLL_MILLIS, poll + poll / 4);
            if (changed || grant.calls() == MAX_ASKED) {
                sync();
                return;
            }
            syncing = false;
            if (grant.calls() < wishes.size()) {
                // Without a wait, other replicas hold the slots, and only asking again shows when one is free.
                long wait = grant.waitMillis() == 0 ? poll : Math.max(SHORTEST_WAIT_MILLIS, grant.waitMillis());
                timer = replica.after(Math.min(wait, LONGEST_WAIT_MILLIS), this::wake);
            }
        });
    }

    private void start(Wish wish, long cuts) {
        turn = lines.indexOf(wish.line()) + 1;
        flying++;
        if (!wish.line().start(new Permit(wish.tokens(), cuts))) {
            flying--;
            ledger.refund(wish.tokens());
            changed = true;
        }
    }

    /** The lines take turns, beginning after the one that was served last. */
    private List<Wish> wishes(int most) {
        List<List<Long>> wanted = lines.stream().map(line -> line.wanted(most)).toList();
        List<Wish> wishes = new ArrayList<>();
        for (int place = 0; place < most; place++) {
            for (int i = 0; i < lines.size() && wishes.size() < most; i++) {
                int line = (turn + i) % lines.size();
                if (place < wanted.get(line).size()) {
                    wishes.add(new Wish(lines.get(line), wanted.get(line).get(place)));
                }
            }
        }
        return wishes;
    }
}
