package dev.assay.gateway.shared;

import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.platform.records.InferenceRequest;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Claims, results and the cache, in Redis. {@code call:ID} holds the id of the replica that claimed the request, and
 * then its result, with its owner first. {@code cache:CONTENT} points to a result, so no reply is stored twice. {@code born} is
 * when Redis began to keep these: it knows nothing of a request that was sent earlier, which Kafka may deliver again.
 */
@Singleton
public class Journal {
    private static final Duration CACHE = Duration.ofDays(30);
    private static final int MAX_BATCH = 256;
    private static final long BORN_CHECK_MILLIS = 5_000;

    /** A time in the future is from a clock that has been set back since. */
    private static final String BORN = """
            local clock = redis.call('TIME')
            local present = clock[1] * 1000 + math.floor(clock[2] / 1000)
            local born = tonumber(redis.call('GET', prefix .. 'born'))
            if not born or born > present then
              born = present
              redis.call('SET', prefix .. 'born', born)
            end
            """;

    private static final Script CLAIM = Script.of(BORN + """
            local journal, cache, verdicts = number(), number(), {}
            local forgetful = number() < born
            local function result(value) return value and string.sub(value, 1, 1) == '{' end
            local function judge(id, owner, content, write)
              local key = prefix .. 'call:' .. id
              local held = redis.call('GET', key)
              if result(held) then return 'JOURNALLED', held end
              if held and held ~= me and alive(held) then return 'TAKEN', '' end
              if redis.call('EXISTS', prefix .. 'withdrawn:' .. owner) == 1 then return 'WITHDRAWN', '' end
              if write ~= '' and held ~= me and (held or write == 'resent' or forgetful) then return 'IN_DOUBT', '' end
              if forgetful and not held then return 'FORGOTTEN', '' end
              if content ~= '' then
                local pointer = prefix .. 'cache:' .. content
                local earlier = redis.call('HMGET', pointer, 'id', 'owner')
                local reply = earlier[1] and earlier[2] ~= owner and redis.call('GET', prefix .. 'call:' .. earlier[1])
                if result(reply) then
                  redis.call('PEXPIRE', pointer, cache)
                  redis.call('PEXPIRE', prefix .. 'call:' .. earlier[1], cache)
                  return 'CACHED', reply
                end
              end
              redis.call('SET', key, me, 'PX', journal)
              return 'CLAIMED', ''
            end
            while more() do
              local verdict, stored = judge(take(), take(), take(), take())
              verdicts[#verdicts + 1] = verdict
              verdicts[#verdicts + 1] = stored
            end
            return verdicts
            """);
    private static final Script SETTLE = Script.of("""
            while more() do
              local id, owner, content, millis, result = take(), take(), take(), number(), take()
              local key, pointer = prefix .. 'call:' .. id, prefix .. 'cache:' .. content
              if result ~= '' then
                redis.call('SET', key, '{"owner":"' .. owner .. '",' .. string.sub(result, 2), 'PX', millis)
                if content ~= '' and redis.call('PTTL', pointer) <= millis then
                  redis.call('HSET', pointer, 'id', id, 'owner', owner)
                  redis.call('PEXPIRE', pointer, millis)
                end
              elseif redis.call('GET', key) == me then
                redis.call('DEL', key)
              end
            end
            return 1
            """);

    /** One step of a scan. An index by owner would cost each call a write, and could be evicted before its results. */
    private static final Script FORGET = Script.of("""
            local page, owners = redis.call('SCAN', take(), 'MATCH', prefix .. 'ca*', 'COUNT', 2000), {}
            while more() do owners[take()] = true end
            for _, key in ipairs(page[2]) do
              local kind = string.match(key, '^%a+', #prefix + 1)
              if kind == 'call' then
                local owner = string.match(redis.call('GETRANGE', key, 0, 200), '^{"owner":"(.-)"')
                if owner and owners[owner] then redis.call('DEL', key) end
              elseif kind == 'cache' then
                local pointer = redis.call('HMGET', key, 'id', 'owner')
                if owners[pointer[2]] then redis.call('DEL', key, prefix .. 'call:' .. pointer[1]) end
              end
            end
            return page[1]
            """);

    private final Replica replica;
    private final Duration kept;
    private final Deque<Write> waiting = new ArrayDeque<>();
    private boolean writing;

    public enum Verdict {
        CLAIMED,
        /** A living replica is working on it. */
        TAKEN,
        /** A write that someone may have made already, with no result to show for it. */
        IN_DOUBT,
        /** Sent before Redis lost its data, so it may have been answered. Its caller sends it again if it was not. */
        FORGOTTEN,
        WITHDRAWN,
        JOURNALLED,
        CACHED
    }

    /**
     * What Redis knows of a request.
     *
     * @param stored the JSON of the result that was journalled or cached; otherwise empty
     */
    public record Claim(Verdict verdict, String stored) {}

    /**
     * A request as the journal files it.
     *
     * @param content the request's key in the cache; empty if it has none
     */
    public record Entry(InferenceRequest request, String content) {}

    private record Write(List<Object> arguments, Promise<Void> done) {}

    Journal(Replica replica, @ConfigProperty(name = "assay.gateway.journal") Duration kept) {
        this.replica = replica;
        this.kept = kept;
        Script born = Script.of(BORN);
        replica.soon(() -> replica.run(born, List.of()));
        // Left to the next claim, a loss long ago would still hold back that claim's requests.
        replica.vertx().setPeriodic(BORN_CHECK_MILLIS, timer -> replica.tryOnce(born, List.of()));
    }

    /** One verdict for each entry, in order. This replica's lease must be alive. */
    public Future<List<Claim>> claim(List<Entry> entries, long sentSince) {
        List<Object> arguments = new ArrayList<>(List.of(kept.toMillis(), CACHE.toMillis(), sentSince));
        for (Entry entry : entries) {
            InferenceRequest request = entry.request();
            String write = !request.call().writes() ? "" : request.resent() ? "resent" : "first";
            arguments.addAll(List.of(request.id(), request.owner(), request.cache() ? entry.content() : "", write));
        }
        return replica.run(CLAIM, arguments)
                .map(reply -> IntStream.range(0, entries.size())
                        .mapToObj(i -> new Claim(
                                Verdict.valueOf(reply.get(2 * i).toString()),
                                reply.get(2 * i + 1).toString(StandardCharsets.UTF_8)))
                        .toList());
    }

    /** Journals a result that is final, and only releases the claim of one that may change when it is sent again. */
    public Future<Void> settle(Entry entry, InferenceResult result, String json) {
        InferenceRequest request = entry.request();
        boolean replied = result.reply() != null;
        return enqueue(List.of(
                request.id(),
                request.owner(),
                replied ? entry.content() : "",
                ((replied && request.cache()) ? CACHE : kept).toMillis(),
                (replied || result.failedAs(Failure.Kind.FAILED) || result.failedAs(Failure.Kind.UNCERTAIN))
                        ? json
                        : ""));
    }

    /** Gives up the claim on a request that has no result. */
    public Future<Void> release(Entry entry) {
        return enqueue(List.of(entry.request().id(), entry.request().owner(), "", 0, ""));
    }

    /** Removes these owners' results, from the cache too. */
    public Future<Void> forget(Collection<String> owners) {
        Promise<Void> done = Promise.promise();
        forget("0", owners, done);
        return done.future();
    }

    private void forget(String cursor, Collection<String> owners, Promise<Void> done) {
        replica.run(FORGET, Stream.concat(Stream.of(cursor), owners.stream()).toList())
                .onSuccess(next -> {
                    if (next.toString().equals("0")) {
                        done.complete();
                    } else {
                        forget(next.toString(), owners, done);
                    }
                });
    }

    private Future<Void> enqueue(List<Object> arguments) {
        Promise<Void> done = Promise.promise();
        waiting.add(new Write(arguments, done));
        if (!writing) {
            writing = true;
            replica.soon(this::write);
        }
        return done.future();
    }

    /** What gathers while one command is under way goes into the next. */
    private void write() {
        List<Write> batch = new ArrayList<>();
        while (!waiting.isEmpty() && batch.size() < MAX_BATCH) {
            batch.add(waiting.remove());
        }
        writing = !batch.isEmpty();
        if (writing) {
            replica.run(
                            SETTLE,
                            batch.stream()
                                    .flatMap(write -> write.arguments().stream())
                                    .toList())
                    .onSuccess(reply -> {
                        write();
                        batch.forEach(write -> write.done().complete());
                    });
        }
    }
}
