package dev.assay.gateway.quota;

import dev.assay.contracts.Json;
import dev.assay.gateway.shared.Replica;
import dev.assay.gateway.shared.Script;
import dev.assay.platform.config.ModelsFile;
import io.vertx.core.Future;
import io.vertx.redis.client.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jboss.logging.Logger;

/** One quota's account in Redis. A single command reports what a replica did, and asks how much more it may do. */
final class Ledger {
    private static final Logger LOG = Logger.getLogger(Ledger.class);

    /**
     * Requests and tokens are buckets that hold a quarter of a second and may go into debt, so calls are spread evenly
     * and a call of any size gets its turn. Times are Redis's, in milliseconds.
     */
    private static final Script SYNC = Script.of("""
            local name, rpm, tpm, concurrency = take(), number(), number(), number()
            local flying, refund, answered = number(), number(), number()
            local refused, cuts, hint, pace = number(), number(), number(), take()
            local key, slots = prefix .. 'quota:' .. name, prefix .. 'slots:' .. name
            local time = redis.call('TIME')
            local now = time[1] * 1000 + time[2] / 1000
            local stored = redis.call('GET', key)
            local q = stored and cjson.decode(stored) or {
              at = now, calls = 0, tokens = 0, pace = {rate = 0, step = 0, best = 0}, resume = 0, pauses = 0,
              since = now, paused = 0, sent = 0, answered = 0, refused = 0, cuts = 0}
            if pace ~= '' then q.pace = cjson.decode(pace) end
            local elapsed = math.max(0, now - q.at)
            q.at = now

            -- Time in which nothing was wanted says nothing about the provider.
            if elapsed > 5000 and q.refused == 0 and q.calls >= 0 and q.tokens >= 0 then
              q.since, q.paused, q.sent, q.answered = now, 0, 0, 0
            end
            q.answered = q.answered + answered
            -- A call that started before the last cut says nothing about the pace since, however late it is reported.
            if cuts == q.cuts then q.refused = q.refused + refused end
            if answered > 0 then q.pauses = 0 end
            if refused > 0 then
              if now >= q.resume then q.pauses = q.pauses + 1 end
              local resume = now + (hint > 0 and hint or math.min(25 * 2 ^ q.pauses, 20000))
              q.paused = q.paused + math.max(0, resume - math.max(now, q.resume))
              q.resume = math.max(q.resume, resume)
            end
            local period = ''
            if now >= q.resume and now - q.since >= 1000 and q.answered > 0 and (q.refused > 0 or q.sent >= 10) then
              if q.refused > 0 or q.pace.rate > 0 then
                period = cjson.encode({seconds = (now - q.since) / 1000, pausedSeconds = q.paused / 1000,
                                       sent = q.sent, refused = q.refused})
              end
              if q.refused > 0 then q.cuts = q.cuts + 1 end
              q.since, q.paused, q.sent, q.answered, q.refused = now, 0, 0, 0, 0
            end

            local callRate, tokenRate = rpm / 60000, tpm / 60000
            if q.pace.rate > 0 and (rpm == 0 or q.pace.rate / 1000 < callRate) then callRate = q.pace.rate / 1000 end
            q.calls = math.min(q.calls + elapsed * callRate, 250 * callRate)
            q.tokens = math.min(q.tokens + elapsed * tokenRate, math.max(q.tokens, 250 * tokenRate))
            q.tokens = tpm > 0 and math.min(q.tokens + refund, 500 * tokenRate) or 0

            local free, others = concurrency - flying, redis.call('HGETALL', slots)
            for i = 1, #others, 2 do
              if others[i] ~= me then
                if alive(others[i]) then free = free - others[i + 1] else redis.call('HDEL', slots, others[i]) end
              end
            end

            -- Without a lease its calls would count for no other replica. Its next beat takes one.
            if not alive(me) then free = 0 end

            local granted, wait, spent = 0, 0, -refund
            while more() and period == '' do
              wait = math.max(q.resume - now, q.calls < 0 and -q.calls / callRate or 0,
                              q.tokens < 0 and -q.tokens / tokenRate or 0)
              if wait > 0 or granted >= free then break end
              local tokens = number()
              if callRate > 0 then q.calls = q.calls - 1 end
              if tpm > 0 then q.tokens = q.tokens - tokens end
              granted, spent = granted + 1, spent + tokens
            end
            q.sent = q.sent + granted
            if granted > 0 or spent ~= 0 then
              local used = prefix .. 'used:' .. name .. ':' .. time[1]
              redis.call('HINCRBY', used, 'calls', granted)
              redis.call('HINCRBY', used, 'tokens', string.format('%d', spent))
              redis.call('EXPIRE', used, 61)
            end

            local keep = math.ceil(math.max(0, q.resume - now)) + 600000
            redis.call('SET', key, cjson.encode(q), 'PX', keep)
            if flying + granted > 0 then redis.call('HSET', slots, me, flying + granted) else redis.call('HDEL', slots, me) end
            redis.call('PEXPIRE', slots, 86400000)
            return {granted, math.ceil(wait), period, period ~= '' and cjson.encode(q.pace) or '', q.cuts}
            """);

    private final Replica replica;
    private final List<Object> limits;

    private long refund;
    private int answered;
    private int refused;
    private long refusedAfterCuts;
    private long hintMillis;
    private String newPace = "";

    /**
     * The calls that may start now.
     *
     * @param waitMillis until the rates allow another call; zero if they do now
     * @param cuts how often the pace has been cut so far
     */
    record Grant(int calls, long waitMillis, long cuts) {}

    Ledger(Replica replica, ModelsFile.Quota quota, int concurrency) {
        this.replica = replica;
        this.limits = List.of(
                quota.name(),
                Objects.requireNonNullElse(quota.rpm(), 0),
                Objects.requireNonNullElse(quota.tpm(), 0),
                concurrency);
    }

    /** Tokens that were reserved and not used; negative if more were used. */
    void refund(long tokens) {
        refund += tokens;
    }

    void answered() {
        answered++;
    }

    /** Of the refusals between two syncs, only those of the latest pace are counted. Every hint is obeyed. */
    void refused(long cuts, Duration hint) {
        if (refused == 0 || cuts > refusedAfterCuts) {
            refused = 1;
            refusedAfterCuts = cuts;
        } else if (cuts == refusedAfterCuts) {
            refused++;
        }
        hintMillis = Math.max(hintMillis, hint.toMillis());
    }

    /** Asks for calls of these sizes in tokens, and gets the first few. */
    Future<Grant> sync(int flying, List<Long> wanted) {
        List<Object> arguments = new ArrayList<>(limits);
        arguments.addAll(List.of(flying, refund, answered, refused, refusedAfterCuts, hintMillis, newPace));
        arguments.addAll(wanted);
        refund = 0;
        answered = 0;
        refused = 0;
        hintMillis = 0;
        newPace = "";
        return replica.run(SYNC, arguments).compose(reply -> read(reply, flying, wanted));
    }

    /** A period that has ended is handed to exactly one replica, which works out the next pace for all. */
    private Future<Grant> read(Response reply, int flying, List<Long> wanted) {
        String period = reply.get(2).toString();
        if (period.isEmpty()) {
            return Future.succeededFuture(new Grant(
                    reply.get(0).toInteger(),
                    reply.get(1).toLong(),
                    reply.get(4).toLong()));
        }
        newPace =
                Json.write(Json.read(reply.get(3).toString(), Pace.class).after(Json.read(period, Pace.Period.class)));
        LOG.debugf("after %s, the quota %s goes on at %s", period, limits.get(0), newPace);
        return sync(flying, wanted);
    }
}
