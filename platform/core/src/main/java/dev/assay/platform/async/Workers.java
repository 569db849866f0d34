package dev.assay.platform.async;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.function.Supplier;

/** Runs blocking or long work off the event loop. */
public final class Workers {
    private Workers() {}

    /** The result comes back on the caller's Vert.x context, which an open transaction needs. */
    public static <T> Uni<T> call(Supplier<T> work) {
        // Mutiny's item(Supplier) lets an Error escape to the thread, and then never ends.
        return comingBack(Uni.createFrom()
                .voidItem()
                .map(unused -> work.get())
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool()));
    }

    public static Uni<Void> run(Runnable work) {
        return call(() -> {
                    work.run();
                    return true;
                })
                .replaceWithVoid();
    }

    /** On a worker: runs a statement on the context of its transaction, and waits for it. */
    public static <T> T await(Context context, Uni<T> statement) {
        return statement
                .runSubscriptionOn(task -> context.runOnContext(unused -> task.run()))
                .await()
                .indefinitely();
    }

    /** For work that must go on when a client hangs up. */
    public static <T> Uni<T> uncancellable(Uni<T> work) {
        return Uni.createFrom().emitter(result -> work.subscribe().with(result::complete, result::fail));
    }

    /** Makes asynchronous work end on the Vert.x context that started it. */
    public static <T> Uni<T> comingBack(Uni<T> work) {
        return Uni.createFrom().deferred(() -> {
            Context caller = Vertx.currentContext();
            return caller == null ? work : work.emitOn(task -> caller.runOnContext(unused -> task.run()));
        });
    }
}
