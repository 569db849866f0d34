package dev.assay.gateway.shared;

import dev.assay.platform.async.Workers;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.mutiny.redis.client.Redis;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** This gateway among the others: its line to Redis, and the one event loop that owns all its state. */
@Singleton
public class Replica {
    private static final Logger LOG = Logger.getLogger(Replica.class);
    private static final int REDIS_TIMEOUT_SECONDS = 10;
    private static final long RETRY_MILLIS = 250;

    private final String id = UUID.randomUUID().toString();
    private final Vertx vertx;
    private final Context loop;
    private final Redis redis;
    private final String prefix;
    private boolean cutOff;

    Replica(Vertx vertx, Redis redis, @ConfigProperty(name = "assay.topics.prefix") String prefix) {
        this.vertx = vertx;
        this.loop = vertx.getOrCreateContext();
        this.redis = redis;
        this.prefix = prefix + ":";
    }

    public Vertx vertx() {
        return vertx;
    }

    /** Enters the event loop from any thread. */
    public <T> Uni<T> enter(Supplier<Future<T>> work) {
        return Workers.comingBack(Uni.createFrom()
                .emitter(emitter -> soon(() -> Future.succeededFuture()
                        .compose(start -> work.get())
                        .onSuccess(emitter::complete)
                        .onFailure(emitter::fail))));
    }

    /** Runs on the event loop, after what it is doing now, so that work of one moment can share a command. */
    public void soon(Runnable work) {
        loop.runOnContext(unused -> work.run());
    }

    public long after(long millis, Runnable work) {
        return vertx.setTimer(Math.max(1, millis), timer -> work.run());
    }

    /** Runs a script, and waits out an outage of Redis. The script may run twice. */
    public Future<Response> run(Script script, List<?> arguments) {
        Promise<Response> result = Promise.promise();
        keepTrying(script, arguments, result);
        return result.future();
    }

    public Future<Response> tryOnce(Script script, List<?> arguments) {
        Promise<Response> result = Promise.promise();
        send(Command.EVALSHA, script.sha1(), arguments)
                .recover(failure -> String.valueOf(failure.getMessage()).startsWith("NOSCRIPT")
                        ? send(Command.EVAL, script.source(), arguments)
                        : Future.failedFuture(failure))
                .timeout(REDIS_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .onComplete(outcome -> soon(() -> result.handle(outcome)));
        return result.future();
    }

    private void keepTrying(Script script, List<?> arguments, Promise<Response> result) {
        tryOnce(script, arguments)
                .onSuccess(response -> {
                    if (cutOff) {
                        LOG.info("Redis is back");
                    }
                    cutOff = false;
                    result.complete(response);
                })
                .onFailure(failure -> {
                    if (!cutOff) {
                        LOG.warnf("Redis failed, and calls wait until it is back: %s", failure.getMessage());
                    }
                    cutOff = true;
                    after(RETRY_MILLIS, () -> keepTrying(script, arguments, result));
                });
    }

    private Future<Response> send(Command command, String script, List<?> arguments) {
        Request request = Request.cmd(command).arg(script).arg(0).arg(prefix).arg(id);
        arguments.forEach(argument -> request.arg(argument.toString().getBytes(StandardCharsets.UTF_8)));
        return redis.getDelegate().send(request);
    }
}
