package dev.assay.gateway.shared;

import io.vertx.core.Future;
import io.vertx.redis.client.Response;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * What replicas tell each other through Redis: that they are alive, whose work is withdrawn, and which models are down.
 * A replica has one lease, and all its claims and slots last as long as that does.
 */
@Singleton
public class Presence {
    private static final Duration WITHDRAWN_FOR = Duration.ofDays(1);

    private static final Script BEAT = Script.of("""
            local lease = number()
            local reply = {alive(me) and 1 or 0}
            redis.call('SET', prefix .. 'replica:' .. me, 1, 'PX', lease)
            for _ = 1, number() do redis.call('SET', prefix .. 'outage:' .. take(), take(), 'PX', lease) end
            while more() do
              local owner = take()
              if redis.call('EXISTS', prefix .. 'withdrawn:' .. owner) == 1 then reply[#reply + 1] = owner end
            end
            return reply
            """);
    private static final Script WITHDRAW = Script.of("""
            local seconds = number()
            while more() do redis.call('SET', prefix .. 'withdrawn:' .. take(), 1, 'EX', seconds) end
            return 1
            """);
    private static final Script OUTAGES = Script.of("""
            local causes = {}
            while more() do causes[#causes + 1] = redis.call('GET', prefix .. 'outage:' .. take()) or '' end
            return causes
            """);
    private static final Script END_OUTAGE = Script.of("return redis.call('DEL', prefix .. 'outage:' .. take())");
    private static final Script LEAVE = Script.of("return redis.call('DEL', prefix .. 'replica:' .. me)");

    private final Replica replica;
    private final Duration lease;

    /**
     * What a beat finds out.
     *
     * @param lapsed the lease had run out, or Redis had lost it, so others may have taken this replica's claims
     */
    public record News(boolean lapsed, Set<String> withdrawn) {}

    Presence(Replica replica, @ConfigProperty(name = "assay.gateway.lease") Duration lease) {
        this.replica = replica;
        this.lease = lease;
    }

    /** Renews the lease and the causes of outages, by model, and asks which of the owners are withdrawn. */
    public Future<News> beat(Map<String, String> outages, Collection<String> owners) {
        List<Object> arguments = new ArrayList<>(List.of(lease.toMillis(), outages.size()));
        outages.forEach((model, cause) -> arguments.addAll(List.of(model, cause)));
        arguments.addAll(owners);
        return replica.run(BEAT, arguments)
                .map(reply -> new News(
                        reply.get(0).toInteger() == 0,
                        reply.stream().skip(1).map(Response::toString).collect(Collectors.toSet())));
    }

    public Future<Void> withdraw(Collection<String> owners) {
        List<Object> arguments = new ArrayList<>(List.of(WITHDRAWN_FOR.toSeconds()));
        arguments.addAll(owners);
        return replica.run(WITHDRAW, arguments).mapEmpty();
    }

    /** The cause for each model, in order; empty for one that is up. */
    public Future<List<String>> outages(List<String> models) {
        return replica.tryOnce(OUTAGES, models)
                .map(causes -> causes.stream().map(Response::toString).toList());
    }

    /** If this fails, the outage lapses with the lease. */
    public void endOutage(String model) {
        replica.tryOnce(END_OUTAGE, List.of(model));
    }

    /** Gives up every claim and slot at once. */
    public Future<Void> leave() {
        return replica.tryOnce(LEAVE, List.of()).mapEmpty();
    }
}
