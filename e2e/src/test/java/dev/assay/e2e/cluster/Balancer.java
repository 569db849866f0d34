package dev.assay.e2e.cluster;

import io.vertx.core.Vertx;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands for a Kubernetes Service: each connection goes to the next ready replica. */
public final class Balancer {
    public final List<Replica> ready = new CopyOnWriteArrayList<>();
    public final Link link;
    private final AtomicInteger turns = new AtomicInteger();

    public Balancer(Vertx vertx) {
        link = new Link(
                vertx,
                () -> next().map(replica ->
                                OptionalInt.of(replica.process().url().getPort()))
                        .orElse(OptionalInt.empty()));
    }

    public Optional<Replica> next() {
        List<Replica> now = List.copyOf(ready);
        return now.isEmpty() ? Optional.empty() : Optional.of(now.get(turns.getAndIncrement() % now.size()));
    }
}
