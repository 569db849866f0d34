package dev.assay.gateway.quota;

import dev.assay.contracts.inference.ModelLoad;
import dev.assay.gateway.models.Model;
import dev.assay.gateway.shared.Replica;
import dev.assay.gateway.shared.Script;
import io.vertx.core.Future;
import io.vertx.redis.client.Response;
import java.util.List;
import java.util.stream.IntStream;

/** Reads from the quotas' accounts how much of each is in use. */
public final class Loads {
    private static final Script READ = Script.of("""
            local second, loads = tonumber(redis.call('TIME')[1]), {}
            while more() do
              local name = take()
              local flying, calls, tokens, pace = 0, 0, 0, 0
              local stored = redis.call('GET', prefix .. 'quota:' .. name)
              if stored then
                pace = cjson.decode(stored).pace.rate
                local slots = redis.call('HGETALL', prefix .. 'slots:' .. name)
                for i = 1, #slots, 2 do
                  if alive(slots[i]) then flying = flying + slots[i + 1] end
                end
                for past = second - 59, second do
                  local used = redis.call('HMGET', prefix .. 'used:' .. name .. ':' .. past, 'calls', 'tokens')
                  calls, tokens = calls + (used[1] or 0), tokens + (used[2] or 0)
                end
              end
              loads[#loads + 1] = {flying, calls, math.max(0, tokens), tostring(60 * pace)}
            end
            return loads
            """);

    private Loads() {}

    public static Future<List<ModelLoad>> of(Replica replica, List<Model> models) {
        return replica.tryOnce(
                        READ, models.stream().map(model -> model.quota().name()).toList())
                .map(loads -> IntStream.range(0, models.size())
                        .mapToObj(at -> load(models.get(at), loads.get(at)))
                        .toList());
    }

    private static ModelLoad load(Model model, Response figures) {
        double learnedRpm = figures.get(3).toDouble();
        return new ModelLoad(
                model.name(),
                model.quota().name(),
                figures.get(0).toLong(),
                figures.get(1).toLong(),
                figures.get(2).toLong(),
                learnedRpm > 0 ? learnedRpm : null);
    }
}
